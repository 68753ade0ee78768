// The Codex beside the moves: what has been met so far, and a search of all of it.

/** @import { Page } from "./page.js" */
/** @import { Entry } from "../app/book.js" */
import { cardOf } from "../app/book.js";
import { fold } from "../text/search.js";
import { byId, h, refill } from "./shared/dom.js";
import { entryLink } from "./shared/entries.js";

const KINDS = ["schools", "sources", "people", "words"];

/** @param {Page} page */
export function mountCodex(page) {
  const { collection, controller, reader } = page;
  const [panel, results, count] = ["codex", "codex-entries", "codex-count"].map(byId);
  const search = /** @type {HTMLInputElement} */ (byId("codex-search"));
  const progress = /** @type {HTMLProgressElement} */ (byId("codex-progress"));

  /**
   * @param {string} kind
   * @param {[string, Entry][]} all
   */
  function group(kind, all) {
    const { words } = page;
    const wanted = fold(search.value);
    const met = all.filter(([id]) => collection.has(id));
    const listed = wanted ? all.filter(([id, entry]) => matches(id, entry, wanted)) : met;
    if (!all.length || (wanted && !listed.length)) return null;
    listed.sort(([, a], [, b]) => words.pick(a.name).localeCompare(words.pick(b.name), words.lang));
    const items = listed.map(([id, entry]) =>
      h(
        "li",
        {},
        entryLink(page, words, id, entry),
        !collection.has(id) && h("small", {}, words.t("codex.unmet")),
      )
    );
    const share = words.t("codex.share", { met: met.length, all: all.length });
    return h(
      "section",
      {},
      h("h3", {}, words.t(`codex.${kind}`), " ", h("small", {}, share)),
      items.length
        ? h("ul", { class: "chips" }, items)
        : h("p", { class: "quiet" }, words.t("codex.none")),
    );
  }

  function render() {
    const book = panel.hidden ? null : page.book();
    if (!book) return;
    const entries = Object.entries(book.codex);
    const counted = entries.filter(([, entry]) => entry.kind !== "words");
    const met = counted.filter(([id]) => collection.has(id)).length;
    count.textContent = page.words.t("codex.found", { met, all: counted.length });
    progress.value = met / (counted.length || 1);
    const groups = KINDS.flatMap((kind) =>
      group(kind, entries.filter(([, e]) => e.kind === kind)) ?? []
    );
    refill(
      results,
      search,
      groups.length ? groups : h("p", { role: "status" }, page.words.t("codex.no-match")),
    );
  }

  /** @param {string} id */
  async function meetCard(id) {
    const { board } = controller.session.table;
    collection.meet(cardOf(page.book() ?? await page.bookWhenReady(), board, id).entries);
  }

  function meetOpenCard() {
    if (reader.leaf?.kind === "card" && reader.reason !== "glance") meetCard(reader.leaf.id);
  }

  reader.turned.on(meetOpenCard);
  reader.kept.on(meetOpenCard);
  controller.rested.on((events) => {
    const { players } = controller.session.table.setup;
    for (const event of events) {
      if (players[event.player].computer) continue;
      if (event.type === "landed") meetCard(String(event.square));
      if (event.type === "climbed" || event.type === "slid") meetCard(String(event.to));
      if (event.type === "ended") meetCard(event.ending);
    }
  });
  search.addEventListener("input", render);
  search.addEventListener("focus", () => reader.typing = true);
  search.addEventListener("blur", () => reader.typing = false);
  addEventListener("storage", () => collection.meet([]));
  collection.changed.on(render);
  page.preferences.watch(["lang"], render);
  page.arrival("book").then(render);
  byId("tab-codex").hidden = !page.catalogue.hasCodex;
  return render;
}

/**
 * @param {string} id
 * @param {Entry} entry
 * @param {string} wanted already folded
 */
function matches(id, { name, aliases = {}, iast = "" }, wanted) {
  const forms = [
    id,
    iast,
    iast.replaceAll("ṛ", "ri"),
    ...Object.values(name),
    ...Object.values(aliases).flat(),
  ];
  return forms.some((form) => fold(form).includes(wanted));
}
