// The end of a projected card: what the schools would say, and the side that the class takes.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
import { cardOf } from "../../app/book.js";
import { button, h, named } from "../shared/dom.js";
import { sealOf } from "../shared/entries.js";
import { leaf, passage } from "../shared/leaves.js";

/**
 * The class's side is kept as every team's, so that any ending tells how the class leaned.
 * @param {Page} page
 * @param {Words} words
 * @returns null if the schools do not disagree on the open card, or are not wanted
 */
export function createDebate(page, words) {
  const { controller: { session }, reader, games } = page;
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
  const taken = session.sidesOf(teams[0]).find((side) => side.card === id)?.school;
  let voted = Math.max(0, options.indexOf(taken ?? null));
  /** A clicker only moves the mark, so that paging back past it erases no vote. */
  let marked = voted;
  const press = () =>
    buttons.forEach((each, at) => {
      each.setAttribute("aria-pressed", String(at === voted));
      each.toggleAttribute("data-marked", at === marked && at !== voted);
    });

  /** @param {number} at */
  function take(at) {
    games.takeSide(teams, id, options[at]);
    voted = marked = at;
    press();
  }

  /** @returns {boolean} whether the mark has come round to the vote again */
  function moveMark() {
    marked = (marked + 1) % options.length;
    press();
    page.announce(buttons[marked].textContent ?? "");
    return marked === voted;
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
  const opening = h(
    "div",
    { class: "debate-opening" },
    h("h3", { class: "rubric" }, words.t("card.dispute")),
    asked(),
    spoken[0],
  );
  const leaves = [leaf("debate", "", opening, spoken.slice(1))];
  if (votes) {
    leaves.push(
      leaf("ballot", words.t("modes.ballot"), asked(), h("div", { class: "buttons" }, buttons)),
    );
  }
  return {
    leaves,
    moveMark: votes ? moveMark : null,
    pending: () => marked !== voted,
    confirm: () => take(marked),
  };
}
