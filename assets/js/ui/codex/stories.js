// The cards that a search finds, each with the sentence that it was found in.

/** @import { Page } from "../page.js" */
/** @import { Book } from "../../app/book.js" */
/** @import { Game } from "../../engine/types.js" */
import { matchesIn, StorySearch } from "../../text/search.js";
import { h } from "../shared/dom.js";
import { cardLink, shelfOn } from "../shared/shelved.js";

const MOST_SHOWN = 40;

/**
 * @param {Page} page
 * @returns {(book: Book, typed: string) => HTMLElement | null}
 */
export function createStorySearch(page) {
  /** @type {{game: Game, search: StorySearch} | undefined} */
  let ready;

  return (book, typed) => {
    const { words } = page;
    const { game } = page.controller.session.table;
    if (ready?.game !== game) {
      ready = { game, search: new StorySearch(shelfOn(page, book), book.codex) };
    }
    const { found, count } = ready.search.find(typed, words.lang, MOST_SHOWN);
    if (!count) return null;
    const items = found.map(({ shelved, sentence, lang }) =>
      h(
        "li",
        {},
        cardLink(page, words, shelved),
        sentence && h("p", { lang }, marked(sentence, typed)),
      )
    );
    return h(
      "section",
      {},
      h("h3", {}, words.t("codex.stories"), " ", h("small", {}, words.number(count))),
      h("ul", { class: "stories-found" }, items),
      count > found.length &&
        h("p", { class: "quiet" }, words.t("codex.more", { shown: found.length })),
    );
  };
}

/**
 * @param {string} sentence
 * @param {string} typed
 */
function marked(sentence, typed) {
  const cuts = [0, ...matchesIn(sentence, typed).flat()];
  return cuts.map((cut, at) => {
    const piece = sentence.slice(cut, cuts[at + 1]);
    return at % 2 ? h("mark", {}, piece) : piece;
  });
}
