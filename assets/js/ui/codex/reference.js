// The index by work and passage, and the way to the bibliography. Nothing need be met to use them.

/** @import { Page } from "../page.js" */
/** @import { Book } from "../../app/book.js" */
import { BIBLIOGRAPHY, entriesOf } from "../../app/book.js";
import { passagesOf } from "../../app/shelf.js";
import { button, h, named, refill } from "../shared/dom.js";
import { leafLink } from "../shared/entries.js";
import { passageList, shelfOn } from "../shared/shelved.js";

/**
 * @param {Page} page
 * @param {HTMLElement} fallback takes the focus if its holder goes
 */
export function createReference(page, fallback) {
  const element = h("div", { id: "codex-reference" });
  /** @type {Set<string>} */
  const openWorks = new Set();
  let indexOpen = false;
  /** Drawing the same again would lose the reader's place. */
  let drawnFor = "";

  /** @param {Book} book */
  function index(book) {
    const { words } = page;
    const shelf = shelfOn(page, book);
    const works = entriesOf(book, words, "sources").map(([id, entry]) => {
      const work = h(
        "details",
        { "data-work": id, open: openWorks.has(id) },
        h("summary", { "data-key": `work-${id}` }, named(words, entry.name)),
        h(
          "p",
          { class: "see-also" },
          leafLink(page, { kind: "entry", id }, words.t("codex.about")),
        ),
        passageList(page, words, passagesOf(shelf, id)),
      );
      work.addEventListener("toggle", () => work.open ? openWorks.add(id) : openWorks.delete(id));
      return work;
    });
    return h("div", { id: "codex-index" }, works);
  }

  /** @param {Book} book */
  function draw(book) {
    const { words, reader } = page;
    const toggle = () => {
      indexOpen = !indexOpen;
      draw(book);
    };
    const action = (/** @type {string} */ name) => ({
      class: "button",
      "data-action": name,
      "data-key": name,
    });
    const buttons = [
      button(
        { ...action("index"), "aria-expanded": String(indexOpen) },
        toggle,
        words.t("codex.index"),
      ),
      button(
        action("bibliography"),
        () => reader.open({ kind: "entry", id: BIBLIOGRAPHY }),
        words.t("codex.bibliography"),
      ),
    ];
    refill(element, fallback, h("div", { class: "buttons" }, buttons), indexOpen && index(book));
  }

  /**
   * @param {Book} book
   * @param {boolean} wanted
   */
  function render(book, wanted) {
    element.hidden = !wanted || !Object.values(book.codex).some(({ kind }) => kind === "sources");
    const drawing = `${page.words.lang} ${page.controller.session.table.game.id}`;
    if (drawing !== drawnFor) draw(book);
    drawnFor = drawing;
  }

  return { element, render };
}
