// The folio of a life: its path, its story, how rare its ending is, and ways to take it away.

/** @import { Page } from "../page.js" */
/** @import { Life } from "../../app/session.js" */
/** @import { Session } from "../../app/session.js" */
/** @import { Words } from "../../text/words.js" */
import { outcomeOf, stepsOf } from "../../app/biography.js";
import { LIFE_PARAMETER, writeLifeLink } from "../../app/stored/life-link.js";
import { paintNamed } from "../../drawing/paint.js";
import { addressToShare } from "../../platform/device.js";
import { tellLife } from "../../text/account.js";
import { tellRarity } from "../../text/verdicts.js";
import { offeredLanguages } from "../../text/languages.js";
import { button, fill, h } from "../shared/dom.js";
import { leaf } from "../shared/leaves.js";
import { printSheets } from "../shared/printing.js";
import { leaningLeaf } from "./leaning.js";
import { paintMap } from "./map.js";
import { savePicture } from "./picture.js";
import { createReplay } from "./replay.js";
import { karmaLeaves } from "./review.js";

/** @typedef {ReturnType<typeof tellLife>} Told */

const PRINT_SCALE = 2;

/**
 * A card is redrawn at every tap on it, and these parts would flicker if made afresh.
 * @type {WeakMap<Session, Map<string, {replay: HTMLElement, rarity: ReturnType<typeof reckon>}>>}
 */
const settled = new WeakMap();

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @param {"card" | "dialog"} place as both may show one life at once
 */
export function accountLeaves(page, words, life, place) {
  const known = settled.get(life.session) ?? new Map();
  const key = [place, life.player, words.lang, page.preferences.get("snakes")].join();
  const parts = known.get(key) ??
    { replay: createReplay(page, words, life), rarity: reckon(words, life) };
  settled.set(life.session, known.set(key, parts));
  const told = tellLife(words, life);
  return [
    leaf("path", "", tallies(told), parts.replay),
    ...karmaLeaves(page, words, life),
    storyLeaf(told),
    rarityLeaf(words, life, parts.rarity.element),
    leaningLeaf(page, words, life, false),
    takeAwayLeaf(page, words, life),
  ];
}

/** @param {Told} told */
function tallies(told) {
  const pairs = told.tallies.map(({ label, value }) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value))
  );
  return h("dl", { class: "life-tallies" }, pairs);
}

/** @param {Told} told */
function storyLeaf({ chapters, lang }) {
  const parts = chapters.flatMap(({ heading, text, ground }) => {
    const rubric = h("h3", { class: "rubric" }, heading);
    rubric.style.setProperty("--stage", paintNamed(ground ?? "pearl"));
    return [rubric, h("div", { class: "prose", lang }, h("p", {}, text))];
  });
  return leaf("account", "", parts);
}

/**
 * @param {Words} words
 * @param {Life} life
 */
function reckon(words, life) {
  const element = h("div", {}, h("p", { class: "quiet" }, words.t("lives.reckoning")));
  const done = tellRarity(words, life).then((told) =>
    fill(
      element,
      h("p", {}, told?.text ?? words.t("setup.endless")),
      told && h("p", { class: "life-method" }, told.method),
    )
  );
  return { element, done };
}

/**
 * @param {Words} words
 * @param {Life} life
 * @param {HTMLElement} reckoning
 */
function rarityLeaf(words, life, reckoning) {
  return outcomeOf(life) !== "behind" && leaf("rarity", words.t("lives.rare"), reckoning);
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 */
function takeAwayLeaf(page, words, life) {
  const outcome = h("div", { class: "life-outcome", role: "status" });
  const say = (/** @type {string} */ key) => h("p", { class: "quiet" }, words.t(key));
  const actions = {
    picture: async () =>
      fill(
        outcome,
        await savePicture(page, words, life) ?? say("lives.no-picture"),
      ),
    print: () => printLife(page, words, life),
    async share() {
      const url = addressToShare();
      if (!url) return fill(outcome, say("device.no-address"));
      if (words.chosen !== offeredLanguages()[0]) url.searchParams.set("lang", words.chosen);
      url.searchParams.set(LIFE_PARAMETER, writeLifeLink(life));
      const local = url.protocol === "file:";
      const field = h("input", {
        readonly: true,
        value: url.href,
        "aria-label": words.t("lives.link"),
      });
      field.addEventListener("focus", () => field.select());
      // The link is always shown, as a browser may refuse both to share it and to copy it.
      fill(outcome, field, local && say("lives.local"));
      if (!local && "share" in navigator && matchMedia("(pointer: coarse)").matches) {
        return navigator.share({ url: url.href }).catch(() => {});
      }
      await navigator.clipboard?.writeText(url.href)
        .then(() => field.before(say("card.copied")), () => field.focus());
    },
  };
  const buttons = Object.entries(actions).map(([name, run]) =>
    button(
      { class: "button", "data-action": `life-${name}`, "data-key": `life-${name}` },
      run,
      words.t(`lives.${name}`),
    )
  );
  return leaf("take-away", "", h("div", { class: "buttons" }, buttons), outcome);
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 */
async function printLife(page, words, life) {
  const told = tellLife(words, life);
  const rarity = reckon(words, life);
  const karma = karmaLeaves(page, words, life);
  const map = await paintMap(page, words, life, stepsOf(life), PRINT_SCALE);
  await rarity.done;
  map.className = "life-map";
  printSheets(h(
    "article",
    { class: "life-sheet", lang: words.lang },
    h(
      "header",
      {},
      h("p", { class: "rubric" }, words.pick(life.session.table.game.title)),
      h("h1", {}, told.title),
      h("h2", {}, told.ending),
    ),
    leaf("path", "", map, tallies(told)),
    karma,
    storyLeaf(told),
    rarityLeaf(words, life, rarity.element),
    leaningLeaf(page, words, life, true),
  ));
}
