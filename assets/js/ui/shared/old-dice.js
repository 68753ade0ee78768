// A throw of cowries or of the stick die, as it lies and as it falls.

/** @import { Table } from "../../engine/types.js" */
import { drawCowrie, drawStick } from "../../drawing/old-dice.js";
import { drawing, h } from "./dom.js";

/**
 * @param {Table} table
 * @param {number} pips
 * @param {number} turn only varies which shells are up, so that no two throws look alike
 */
export function oldDie({ rules, die }, pips, turn) {
  if (rules.die?.look === "stick") return drawing("stick", drawStick(pips));
  const scatter = Array.from(
    { length: Math.max(...die.faces) },
    (_, at) => Math.sin(99 * (at + 1) * (turn + 1)),
  );
  const shells = scatter.map((own) => {
    const up = scatter.filter((other) => other < own).length < pips;
    const shell = drawing("cowrie", drawCowrie(up));
    shell.toggleAttribute("data-up", up);
    shell.style.rotate = `${Math.round(own * 35)}deg`;
    return shell;
  });
  return h("span", { class: "cowries" }, shells);
}

/**
 * Each drops from its own height, turning over, and bounces once.
 * @param {number} at its place among those thrown
 * @returns {Keyframe[]}
 */
export function fallOf(at) {
  const [height, drift] = [70 + ((at * 37) % 50), ((at * 53) % 60) - 30];
  const lands = 0.5 + ((at * 3) % 7) * 0.04;
  return [
    { transform: `translate(${drift}px, ${-height}px) scale(1.7, -1.7)`, easing: "ease-in" },
    { transform: "translate(0, 0) scale(1, 1)", offset: lands, easing: "ease-out" },
    { transform: "translate(0, -9px) scale(1, 0.4)", offset: lands + 0.12, easing: "ease-in" },
    { transform: "translate(0, 0) scale(1, 1)" },
  ];
}
