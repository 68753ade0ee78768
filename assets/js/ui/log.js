// The moves so far, newest first. Every square that it names opens that square's card.

/** @import { Page } from "./page.js" */
/** @import { GameEvent } from "../engine/types.js" */
/** @import { Mention } from "../text/narration.js" */
import { FALL } from "../app/book.js";
import { sentenceFor, squareName } from "../text/narration.js";
import { withSingleStops } from "../text/words.js";
import { byId, closest, fill, h, named, refill } from "./shared/dom.js";
import { playerName, tokenOf } from "./shared/players.js";
import { stageKey } from "./shared/stages.js";

/** @param {Page} page */
export function mountLog(page) {
  const { controller, reader } = page;
  const list = byId("log");
  const empty = byId("welcome");

  /** @param {string | Mention} part */
  function show(part) {
    const { table } = controller.session;
    if (typeof part === "string") return part;
    if ("player" in part) return playerName(page.words, table, part.player);
    const name = squareName(page.words, table, part.card);
    return h("a", { href: `#sq/${part.card}`, "data-card": part.card }, name);
  }

  /** @param {GameEvent[]} turn */
  function entry(turn) {
    const { words } = page;
    const { table, state } = controller.session;
    const told = turn.flatMap((event) => {
      const sentence = sentenceFor(words, table, event);
      return sentence
        ? [...withSingleStops(words.parts(sentence.key, sentence.values).map(show)), " "]
        : [];
    });
    const fell = turn.some((event) => event.type === "ended" && event.ending === "fall");
    const path = turn.find((event) => event.type === "walked")?.path ?? [];
    const passed = (fell ? path : path.slice(0, -1)).flatMap((card) => [" · ", show({ card })])
      .slice(1);
    const card = fell ? FALL in table.board.faces && FALL : path[path.length - 1];
    return h(
      "li",
      { "data-move": card },
      tokenOf(words, turn[0].player, state.players.length),
      h("p", {}, told, fell && card === FALL && show({ card })),
      passed.length > 0 && h("p", { class: "passed" }, words.t("log.passed"), " ", passed),
    );
  }

  function renderAll() {
    const { table, turns } = controller.session;
    refill(list, byId("tab-moves"), turns.map(entry).reverse());
    empty.hidden = turns.length > 0;
    fill(
      empty,
      h("h2", {}, named(page.words, table.game.summary ?? table.game.title)),
      h("p", { class: "quiet" }, page.words.t("log.empty")),
      stageKey(page.words, table.board),
    );
  }

  function renderLatest() {
    const { turns } = controller.session;
    if (!turns.length) return;
    // A choice of dice finishes the turn that its throw began.
    if (list.children.length === turns.length) list.firstElementChild?.remove();
    list.prepend(entry(turns[turns.length - 1]));
    empty.hidden = true;
  }

  list.addEventListener("click", (event) => {
    const id = closest(event, "[data-card]")?.dataset.card ??
      closest(event, "[data-move]")?.dataset.move;
    if (!id) return;
    event.preventDefault();
    reader.openCard(id);
  });
  controller.started.on(renderAll);
  controller.rested.on(renderLatest);
  page.preferences.watch(["lang", "mode"], renderAll);
}
