// Marks each glossary word the first time a card uses it, and opens its meaning under its line.

/** @import { Page } from "../page.js" */
/** @import { Book } from "../../app/book.js" */
/** @import { Language } from "../../engine/types.js" */
import { Glossary } from "../../text/glossary.js";
import { h, named, plainText, prose } from "../shared/dom.js";
import { leafLink } from "../shared/entries.js";
import { addRomanised } from "./romanised.js";
import { languageOf, textNodes, wrap } from "./text-nodes.js";

/**
 * @param {Page} page
 * @returns {(body: HTMLElement, book: Book) => void} marks the words of freshly drawn leaves
 */
export function createGlossary(page) {
  /** @type {Partial<Record<Language, Glossary>>} */
  const glossaries = {};
  /** @type {{term: HTMLElement, gloss: HTMLElement} | null} */
  let shown = null;

  function close() {
    if (!shown) return;
    const { term, gloss } = shown;
    shown = null;
    if (gloss.contains(document.activeElement)) term.focus();
    term.setAttribute("aria-expanded", "false");
    gloss.remove();
  }

  /**
   * @param {HTMLElement} term
   * @param {Book} book
   * @param {string} id
   * @param {Language} lang
   */
  function toggle(term, book, id, lang) {
    const again = shown?.term === term;
    close();
    if (again) return;
    const { name, text } = book.codex[id];
    const words = page.words.in(lang);
    const other = words.in(words.other);
    const gloss = h(
      "span",
      { class: "gloss", role: "note" },
      leafLink(
        page,
        { kind: "entry", id },
        named(words, name),
        ...words.hasBoth(name) ? [" · ", named(other, name)] : [],
      ),
      prose(words, text),
      words.hasBoth(text) && prose(other, text, "second"),
    );
    if (page.preferences.get("romanised")) addRomanised(gloss, book.romanised);
    shown = { term, gloss };
    term.setAttribute("aria-expanded", "true");
    term.after(gloss);
    gloss.scrollIntoView({ block: "nearest" });
    page.announce(plainText(page.words, text));
  }

  /**
   * @param {Book} book
   * @param {string} id
   * @param {Language} lang
   */
  function termFor(book, id, lang) {
    // Not a <button>, which cannot break across lines or hold on to the comma after it.
    const term = h("span", {
      class: "term",
      role: "button",
      tabindex: 0,
      "aria-expanded": "false",
      "data-word": id,
    });
    term.addEventListener("click", () => toggle(term, book, id, lang));
    term.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) term.click();
    });
    return term;
  }

  /** @param {KeyboardEvent} event */
  function closeOnEscape(event) {
    if (event.key !== "Escape" || !shown) return;
    // The card stays open for a key that has been dealt with.
    event.preventDefault();
    close();
  }

  return (body, book) => {
    shown = null;
    body.addEventListener("keydown", closeOnEscape);
    const { leaf } = page.reader;
    // An entry does not explain its own word.
    const own = leaf?.kind === "entry" && leaf.id;
    const met = new Set();
    for (const node of [...body.querySelectorAll(".prose")].flatMap(textNodes)) {
      const lang = languageOf(node);
      if (!lang || node.parentElement?.closest("a")) continue;
      const firsts = (glossaries[lang] ??= new Glossary(book.codex, lang)).find(node.data)
        .filter(({ id }) => id !== own && !met.has(`${lang} ${id}`) && met.add(`${lang} ${id}`));
      for (const { id, start, end } of firsts.reverse()) {
        wrap(node, start, end, termFor(book, id, lang));
      }
    }
  };
}
