// The key to a board's colours: which stage each one marks.

/** @import { Board } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { paintNamed } from "../../drawing/paint.js";
import { h, named } from "./dom.js";

/**
 * @param {Words} words
 * @param {Board} board
 */
export function stageKey(words, { stages }) {
  const items = stages.map(({ name, last, ground }, at) => {
    const swatch = h("span", { class: "swatch" });
    swatch.style.backgroundColor = paintNamed(ground);
    const range = words.t("rules.range", { first: (stages[at - 1]?.last ?? 0) + 1, last });
    return h("li", {}, swatch, named(words, name), " ", h("small", {}, range));
  });
  return items.length > 0 && h("ul", { class: "stages" }, items);
}
