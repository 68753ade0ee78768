// The print-and-play section of "Players & rules". The `print` command fills in this same form.

/** @import { Page } from "../page.js" */
/** @import { Language, Table } from "../../engine/types.js" */
/** @import { Job } from "./job.js" */
import { layTable } from "../../engine/table.js";
import { LANGUAGE_NAMES } from "../../text/words.js";
import { button, h } from "../shared/dom.js";
import { checkbox, field, radios, select } from "../shared/fields.js";
import { laySheets } from "../shared/printing.js";
import { booklet, cardIds } from "./booklet.js";
import { keySheet, rulesSheet } from "./guide.js";
import { PAPERS } from "./job.js";
import { makingSheet } from "./making.js";
import { blacken, unpaintedPictures } from "./outline.js";
import { onePageSheet, panelSheets } from "./panels.js";
import { snapshotSmallPictures } from "./snapshots.js";

/** @satisfies {Record<string, (job: Job) => (HTMLElement | null)[]>} */
const PRINTS = {
  set: (job) => [
    ...panelSheets(job),
    onePageSheet(job),
    rulesSheet(job),
    keySheet(job),
    makingSheet(job),
  ],
  page: (job) => [onePageSheet(job)],
  cards: (job) => booklet(job, false),
  child: (job) => booklet(job, true),
};
const USES_LETTER = /-(US|CA|MX|PH)\b/;

/** @typedef {keyof typeof PRINTS} What */
/** @typedef {{what: What, paper: string, lang: string, outline: boolean}} Choice */

/**
 * @param {Page} page
 * @returns {(table: Table) => HTMLElement[]} the section for a drafted game
 */
export function mountPrint(page) {
  /** @type {Partial<Choice>} The dialog is redrawn at each edit, and these outlast that. */
  const chosen = {};
  let busy = false;

  return (table) => {
    const { words } = page;
    const cards = Object.values(page.book()?.cards[table.board.id] ?? {});
    /** @type {What[]} */
    const offered = ["set", "page"];
    if (cardIds(table.board).length) offered.push("cards");
    if (cards.some((card) => card?.child)) offered.push("child");
    /** @returns {Choice} */
    const choice = () => ({
      paper: USES_LETTER.test(navigator.language) ? "letter" : "a4",
      lang: words.lang,
      outline: false,
      ...chosen,
      what: offered.find((what) => what === chosen.what) ?? "set",
    });
    const { what, paper, lang, outline } = choice();
    const status = h("span", { class: "quiet", role: "status" });
    const press = async () => {
      if (busy) return;
      busy = true;
      status.textContent = words.t("print.preparing");
      try {
        const sheets = await sheetsFor(page, table, choice());
        laySheets(sheets);
        await snapshotSmallPictures(sheets);
        print();
      } finally {
        busy = false;
        status.textContent = "";
      }
    };
    /** @type {[What, string][]} */
    const prints = offered.map((each) => [each, words.t(`print.what-${each}`)]);
    /** @type {[string, string][]} */
    const papers = Object.keys(PAPERS).map((each) => [each, words.t(`print.paper-${each}`)]);
    const languages = Object.entries(LANGUAGE_NAMES);
    return [h(
      "section",
      { id: "print-and-play" },
      h("h3", {}, words.t("print.title")),
      radios("print-what", words.t("print.what"), prints, what, (to) => chosen.what = to),
      h(
        "div",
        { class: "buttons" },
        field(
          words.t("print.paper"),
          select("print-paper", papers, paper, (to) => chosen.paper = to),
        ),
        field(
          words.t("print.lang"),
          select("print-lang", languages, lang, (to) => chosen.lang = to),
        ),
      ),
      checkbox("print-outline", words.t("print.outline"), outline, (on) => chosen.outline = on),
      h(
        "div",
        { class: "buttons" },
        button(
          { class: "button", "data-action": "print", "data-key": "print" },
          press,
          words.t("print.print"),
        ),
        status,
      ),
    )];
  };
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Choice} choice
 */
async function sheetsFor(page, table, { what, paper, lang, outline }) {
  const book = await page.bookWhenReady();
  await page.arrival("pictures");
  // Printing does not wait for a face that the screen has not needed yet, such as the italic.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  // Lets the note that we are busy be painted first.
  await new Promise((resolve) => setTimeout(resolve, 50));
  const { falls } = table.game;
  /** @type {Job} */
  const job = {
    // Paper outlasts tonight's players and lesson, so it has the rules of the whole game.
    table: layTable(table.game, table.board, { ...table.setup, addDice: false, stage: null }),
    book,
    outline,
    words: page.words.in(/** @type {Language} */ (lang)),
    falls: falls === "arrows" && page.preferences.get("snakes") ? "snakes" : falls,
    room: PAPERS[/** @type {keyof PAPERS} */ (paper)],
  };
  const look = { class: "print-set", lang, "data-paper": paper, "data-outline": outline };
  const set = h("div", look, outline && unpaintedPictures(), PRINTS[what](job));
  set.style.width = `${job.room.width}mm`;
  if (outline) blacken(set);
  return set;
}
