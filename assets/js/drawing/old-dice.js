// The dice of the old charts: a cowrie either way up, and one side of a four-sided stick.

import { PAINT, path, picture } from "./paint.js";

const { ink, pearl, tawny, lac, red, ochre } = PAINT;
const SHELL = "M12 1C18 1 22 10 22 18S17 31 12 31 2 26 2 18 6 1 12 1z";

/** @param {boolean} mouthUp which is the way that counts */
export function drawCowrie(mouthUp) {
  const teeth = [8, 12, 16, 20, 24].map((y) => `M8.5 ${y}h7`).join("");
  const markup = mouthUp
    ? path(SHELL, pearl, ink, 1.2) + path(teeth, "none", lac, 1.1) +
      path("M12 3q2 7 0 13t0 13", "none", ink, 2.4)
    : path(SHELL, tawny, ink, 1.2) + path("M12 8c7 2 7 16 0 17-7-1-7-15 0-17z", "none", ochre, 1.2);
  return picture(24, 32, markup);
}

/** @param {number} pips ringed spots up to 6, and a numeral beyond */
export function drawStick(pips) {
  const pairs = Math.floor(pips / 2);
  const spots = Array.from({ length: pips > 6 ? 0 : pips }, (_, at) => {
    if (pips < 4) return [40 + (at - (pips - 1) / 2) * 16, 14];
    if (at === 2 * pairs) return [40, 14];
    return [25 + (30 * Math.floor(at / 2)) / (pairs - 1), at % 2 ? 19 : 9];
  }).map(([x, y]) =>
    `<circle cx="${x}" cy="${y}" r="3" fill="${red}" stroke="${ink}" stroke-width="1.4"/>`
  );
  const numeral = `<text x="40" y="20" font-size="17" text-anchor="middle" fill="${ink}">`;
  const stick = path("M1 7l5-5h68l5 5v14l-5 5h-68l-5-5z", pearl, ink, 1) +
    path("M8 2v24M11 2v24M69 2v24M72 2v24", "none", lac, 0.8);
  return picture(80, 28, stick + (spots.join("") || `${numeral}${pips}</text>`));
}
