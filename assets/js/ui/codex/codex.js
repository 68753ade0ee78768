// The Codex beside the moves: what has been met so far, and a search of all of it.

/** @import { Page } from "../page.js" */
/** @import { Book, Entry } from "../../app/book.js" */
import { entriesOf } from "../../app/book.js";
import { entryMatches } from "../../text/search.js";
import { byId, h, refill } from "../shared/dom.js";
import { entryLink } from "../shared/entries.js";
import { createReference } from "./reference.js";
import { createStorySearch } from "./stories.js";

const KINDS = /** @type {const} */ (["history", "schools", "sources", "people", "words"]);

/** @param {Page} page */
export function mountCodex(page) {
  const { collection, controller, reader } = page;
  const [panel, results, count] = ["codex", "codex-entries", "codex-count"].map(byId);
  const search = /** @type {HTMLInputElement} */ (byId("codex-search"));
  const progress = /** @type {HTMLProgressElement} */ (byId("codex-progress"));
  const reference = createReference(page, search);
  const storiesFound = createStorySearch(page);
  results.before(reference.element);

  /**
   * @param {Book} book
   * @param {Entry["kind"]} kind
   * @param {string} typed
   */
  function group(book, kind, typed) {
    const { words } = page;
    const all = entriesOf(book, words, kind);
    // The history is there to be read, not found.
    const open = kind === "history";
    const met = all.filter(([id]) => open || collection.has(id));
    const listed = typed ? all.filter(([id, entry]) => entryMatches(id, entry, typed)) : met;
    if (!all.length || (typed && !listed.length)) return null;
    const items = listed.map(([id, entry]) =>
      h(
        "li",
        {},
        entryLink(page, words, id, entry),
        !open && !collection.has(id) && h("small", {}, words.t("codex.unmet")),
      )
    );
    const share = words.t("codex.share", { met: met.length, all: all.length });
    return h(
      "section",
      {},
      h("h3", {}, words.t(`codex.${kind}`), " ", !typed && !open && h("small", {}, share)),
      items.length
        ? h("ul", { class: "chips" }, items)
        : h("p", { class: "quiet" }, words.t("codex.none")),
    );
  }

  function render() {
    const book = panel.hidden ? null : page.book();
    if (!book) return;
    const counted = Object.entries(book.codex).filter(([, { kind }]) =>
      kind !== "words" && kind !== "history"
    );
    const met = counted.filter(([id]) => collection.has(id)).length;
    count.textContent = page.words.t("codex.found", { met, all: counted.length });
    progress.value = met / (counted.length || 1);
    const typed = search.value.trim();
    reference.render(book, !typed);
    const groups = [
      ...KINDS.map((kind) => group(book, kind, typed)),
      typed && storiesFound(book, typed),
    ].filter(Boolean);
    refill(
      results,
      search,
      groups.length ? groups : h("p", { role: "status" }, page.words.t("codex.no-match")),
    );
  }

  search.addEventListener("input", render);
  search.addEventListener("focus", () => reader.typing = true);
  search.addEventListener("blur", () => reader.typing = false);
  collection.changed.on(render);
  controller.started.on(render);
  page.preferences.watch(["lang"], render);
  for (const part of ["book", "pictures"]) page.arrival(part).then(render);
  byId("tab-codex").hidden = !page.catalogue.hasCodex;
  return render;
}
