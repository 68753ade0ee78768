// The counters that are drawn: a bead for each throw, and the scales.

/** @import { Player, Table } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { drawScales } from "../../drawing/scales.js";
import { trackOf } from "../../engine/table.js";
import { balanceName } from "../../text/karma.js";
import { drawing, h } from "../shared/dom.js";

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Player} player
 */
export function tallyOf(words, table, { counters: { throws, balance } }) {
  const most = trackOf(table, "throws")?.most ?? 0;
  const beads = Array.from({ length: most }, (_, at) => h("i", { "data-told": at < throws }));
  const left = most > 0 && words.t("karma.left", { count: Math.max(0, most - throws) });
  return [
    left && h("span", { class: "beads", role: "img", "aria-label": left, title: left }, beads),
    trackOf(table, "balance") &&
    h(
      "span",
      { class: "scales", "data-balance": balance },
      drawing("", drawScales(balance)),
      balanceName(words, balance),
    ),
  ];
}

/**
 * Such as "+1".
 * @param {Words} words
 * @param {number} earns
 */
export function signed(words, earns) {
  return `${earns > 0 ? "+" : "−"}${words.number(Math.abs(earns))}`;
}
