// The end of a projected card: what the schools would say, and the side that the class takes.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
import { cardOf } from "../../app/book.js";
import { leaf, passage } from "../card/leaves.js";
import { button, h, named } from "../shared/dom.js";
import { sealOf } from "../shared/entries.js";

/**
 * The class's side is kept as every team's, so that any ending tells how the class leaned.
 * @param {Page} page
 * @param {Words} words
 * @returns null if the schools do not disagree on the open card, or are not wanted
 */
export function createDebate(page, words) {
  const { controller: { session }, reader, sides, games } = page;
  const book = page.book();
  if (!book || reader.leaf?.kind !== "card" || page.preferences.get("depth") === "story") {
    return null;
  }
  const { id } = reader.leaf;
  const { voices, dispute } = cardOf(book, session.table.board, id);
  if (!voices.length) return null;
  const teams = session.table.setup.players.flatMap((seat, at) => (seat.computer ? [] : at));
  const nameOf = (/** @type {string} */ school) => named(words, book.codex[school].name);
  const options = [null, ...voices.map(({ school }) => school)];
  const buttons = options.map((school, at) =>
    button(
      { class: "button take-side", "data-action": "class-side", "data-school": school },
      () => take(at),
      school ? nameOf(school) : words.t("modes.undecided"),
    )
  );
  const taken = sides.of(session, teams[0]).find((side) => side.card === id)?.school;
  let marked = Math.max(0, options.indexOf(taken ?? null));
  const press = () =>
    buttons.forEach((each, at) => each.setAttribute("aria-pressed", String(at === marked)));

  /** @param {number} at */
  function take(at) {
    // Before its first throw a game is not yet saved, and the side would have none to belong to.
    if (!session.actions.length) games.save();
    for (const team of teams) sides.take(session, team, id, options[at]);
    marked = at;
    press();
  }

  /** @returns {boolean} whether the mark has come round to "undecided" again */
  function moveMark() {
    take((marked + 1) % options.length);
    page.announce(buttons[marked].textContent ?? "");
    return marked === 0;
  }

  press();
  const spoken = voices.map(({ school, text }) =>
    h(
      "div",
      { class: "voice", "data-school": school },
      h("h4", {}, sealOf(school), words.parts("card.would-say", { school: nameOf(school) })),
      passage(page, words, text),
    )
  );
  const votes = voices.length > 1 && teams.length > 0;
  const asked = () => passage(page, words, dispute, "dispute");
  const leaves = [leaf("debate", words.t("card.dispute"), asked(), spoken)];
  if (votes) {
    leaves.push(
      leaf("ballot", words.t("modes.ballot"), asked(), h("div", { class: "buttons" }, buttons)),
    );
  }
  return { leaves, moveMark: votes ? moveMark : null };
}
