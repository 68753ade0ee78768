// Taking a side on a card: whose choice it is, and the button under each voice.

/** @import { Page } from "../page.js" */
/** @import { Leaf } from "../../app/address.js" */
/** @import { Entry } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
import { nameOf } from "../../text/narration.js";
import { button, h } from "../shared/dom.js";
import { field, select } from "../shared/fields.js";

/** @type {WeakMap<Leaf, number>} Whose choice it is, for as long as that leaf stays open. */
const speakers = new WeakMap();

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} card
 * @param {() => void} redraw
 */
export function createSiding(page, words, card, redraw) {
  const { controller: { session }, reader: { leaf }, games } = page;
  const { table } = session;
  const people = table.setup.players.flatMap((seat, at) => (seat.computer ? [] : at));
  if (!leaf || !people.length || page.preferences.get("mode") === "child") return null;
  const player = speakers.get(leaf) ?? likelySpeaker(page, people, card);
  speakers.set(leaf, player);
  const taken = session.sidesOf(player).find((side) => side.card === card)?.school;

  const whose = people.length > 1 && field(
    words.t("lives.whose"),
    select(
      `side-of-${card}`,
      people.map((at) => [String(at), nameOf(words, table, at)]),
      String(player),
      (chosen) => {
        speakers.set(leaf, Number(chosen));
        redraw();
      },
    ),
  );

  /**
   * @param {string} school
   * @param {Entry} entry
   */
  function buttonFor(school, entry) {
    const key = `side-${card}-${school}`;
    const take = () => {
      games.takeSide([player], card, school === taken ? null : school);
      holdStill(key, redraw);
    };
    return button(
      {
        class: "button take-side",
        "data-action": "side",
        "data-school": school,
        "data-key": key,
        "aria-pressed": String(school === taken),
      },
      take,
      words.t("lives.persuades"),
      h("span", { class: "unseen" }, `: ${words.pick(entry.name)}`),
    );
  }

  return { whose, buttonFor };
}

/**
 * Whoever has just landed, or else last landed on this square, or else is to play.
 * @param {Page} page
 * @param {number[]} people
 * @param {string} card
 */
function likelySpeaker({ reader, controller: { session } }, people, card) {
  const visitors = session.turns.flat().filter((event) =>
    event.type === "landed" && String(event.square) === card
  ).map(({ player }) => player).reverse();
  const candidates = [reader.player ?? -1, ...visitors, session.state.current];
  return candidates.find((player) => people.includes(player)) ?? people[0];
}

/**
 * Keeps a button under the finger, though an account above it may grow with the choice.
 * @param {string} key
 * @param {() => void} redraw
 */
function holdStill(key, redraw) {
  const find = () => document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const top = () => find()?.getBoundingClientRect().top ?? 0;
  const before = top();
  redraw();
  find()?.closest(".folio-body")?.scrollBy(0, top() - before);
}
