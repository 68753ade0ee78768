// A pair of scales: merits weigh down one pan, and debts the other.

import { line, PAINT, path, picture } from "./paint.js";

const { ochre, indigo, tawny, pearl, ink } = PAINT;

/** @param {number} balance */
export function drawScales(balance) {
  const tilt = Math.max(-3, Math.min(3, balance)) * 1.8;
  const pans = [-1, 1].map((side) => {
    const [x, y] = [32 + 20 * side, 7 + tilt * side];
    const count = Math.max(0, side * balance);
    const weights = Array.from(
      { length: count },
      (_, at) =>
        `<circle cx="${x + 6 * (at - (count - 1) / 2)}" cy="${y + 10}" r="3" ` +
        `fill="${side > 0 ? ochre : indigo}" stroke="${
          side > 0 ? ink : pearl
        }" stroke-width=".7"/>`,
    );
    return path(line([[x - 10, y + 13], [x, y], [x + 10, y + 13]]), "none", tawny, 0.9) +
      weights.join("") +
      path(`M${x - 11} ${y + 13}h22q-11 8-22 0z`, tawny);
  });
  const beam = line([[12, 7 - tilt], [52, 7 + tilt]]);
  return picture(64, 31, path(`M32 3V29M25 29.5h14${beam}`, "none", tawny, 2) + pans.join(""));
}
