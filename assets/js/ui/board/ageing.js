// The cloth wears as the life that is being played grows old.

/** @import { Page } from "../page.js" */
import { stageOf, trackOf } from "../../engine/table.js";
import { h } from "../shared/dom.js";

/** @param {Page} page */
export function createAgeing({ controller }) {
  const element = h("div", { class: "layer wear" });
  let whose = 0;

  /** The life that the board is tinted for. */
  function age() {
    const { table, state } = controller.session;
    const { counters: { years }, square } = state.players[whose];
    return { years, stage: stageOf(table.board, square)?.id ?? null };
  }

  function tint() {
    const { table, state, seat } = controller.session;
    const people = table.setup.players.flatMap((each, at) => each.computer ? [] : at);
    // A computer's turn does not age a person's cloth.
    if (!seat.computer || !people.length) whose = state.current;
    else if (!people.includes(whose)) whose = people[0];
    element.style.transition = controller.instant ? "none" : "";
    const span = trackOf(table, "years")?.most ?? Infinity;
    element.style.opacity = String(Math.min(1, age().years / span));
  }

  controller.started.on(tint);
  controller.rested.on(tint);
  return { element, age };
}
