// The cloth of a gyan chaupar chart: its ruled border, and the pavilions or the crescent above.

/** @import { Board } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
import { BORDER, CELL, cellOf, CLOTH, onCloth, sizeOf, squareAt, squaresOf } from "./layout.js";
import { PAINT, path, xy } from "./paint.js";

const { ink, pearl, ochre, red, rose, lac, leaf, sage, indigo, saffron, sky } = PAINT;
const TOOTH = 12.5;

/** @type {(at: Point, scale: number, markup: string) => string} */
const standing = (at, scale, markup) =>
  `<g transform="translate(${xy(at)})scale(${scale})">${markup}</g>`;
/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @param {Board} board */
export function drawChartCloth(board) {
  const { width, height } = sizeOf(board);
  const frame = (/** @type {number} */ inset) =>
    `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z`;
  /** @type {(length: number, tooth: (along: number) => string) => string} */
  const row = (length, tooth) =>
    Array.from({ length: (length - 2 * BORDER) / TOOTH }, (_, at) => tooth(BORDER + at * TOOTH))
      .join("");
  const half = TOOTH / 2;
  const teeth =
    row(width, (x) => `M${x} 7l${half} 11 ${half}-11zM${x} ${height - 7}l${half}-11 ${half} 11z`) +
    row(height, (y) => `M7 ${y}l11 ${half}-11 ${half}zM${width - 7} ${y}l-11 ${half} 11 ${half}z`);
  const corners = [13, width - 13].flatMap((x) => [13, height - 13].map((y) => disc(x, y, 4.5)));
  return path(frame(0), lac) + path(frame(6), ochre, ink, 0.8) +
    path(teeth + corners.join(""), red, ink, 0.4) + path(frame(19), lac, ink, 0.8) +
    path(frame(BORDER - 2), CLOTH, ink, 0.8) + (board.crown ? crown(board) : "");
}

/** @param {Board} board */
function crown(board) {
  const { rows, columns } = sizeOf(board);
  const [middle, top] = cellOf(board, board.goal);
  const crescent = board.crown === "crescent";
  // A pavilion stands on each open square near the goal's column, and on those outside the grid.
  const roofed = squaresOf(board).map((square) => cellOf(board, square)).filter(([x, y]) =>
    y > 0 && y < rows - 1 && squareAt(board, [x, y - 1]) === null &&
    (Math.abs(x - middle) < 2 || squareAt(board, [x, y + 1]) === null)
  );
  const drawn = roofed.map(([x, y]) => {
    const great = x === middle;
    const dome = great ? ochre : x < middle ? sky : rose;
    return standing(onCloth([x + 0.5, y]), great ? 1.22 : 0.92, pavilion(dome));
  });
  for (let at = 0; at < rows * columns; at++) {
    const [x, y] = [at % columns, Math.floor(at / columns)];
    const away = Math.abs(x - middle);
    const taken = squareAt(board, [x, y]) !== null ||
      roofed.some((cell) => cell[0] === x && cell[1] === y + 1) ||
      (crescent && y === top && away < 3);
    if (taken) continue;
    const planted = squareAt(board, [x, y + 1]) !== null;
    const motif = planted ? (away % 2 ? cypress() : mango()) : (x + y) % 2 ? sprig() : "";
    if (motif) drawn.push(standing(onCloth([x + 0.5, y + 1]), 1, motif));
  }
  if (crescent) drawn.push(standing(onCloth([middle + 0.5, top + 1]), 1, siddhashila()));
  return drawn.join("");
}

/** @param {string} dome its colour */
function pavilion(dome) {
  const arches = [-18, 0, 18].map((x) => `M${x - 6.5} -4v-12q0-5 6.5-8 6.5 3 6.5 8v12z`).join("");
  const ribs = "M-11-32q-5-15 11-25 16 10 11 25M0-32v-25";
  return path("M0-60v-15", "none", ink, 1) + path("M0-75l15 3.5-15 4z", red, ink, 0.5) +
    path("M-21-32c-7-16 12-19 21-26 9 7 28 10 21 26z", dome, ink, 0.9) +
    path(ribs, "none", ink, 0.5) + path(disc(0, -60, 2.6), ochre, ink, 0.6) +
    path("M-29 0v-27h58v27z", pearl, ink, 0.9) + path(arches, indigo, ink, 0.5) +
    path("M-36-26l7-7h58l7 7zM-32 0v-4h64v4z", red, ink, 0.8);
}

/** The crescent at the top of the Jain universe, over which freed souls rest. */
function siddhashila() {
  const [wide, tall] = [CELL * 2.1, CELL - 10];
  const bowl = `M${-wide} ${-tall}C${-wide + 30} 21 ${wide - 30} 21 ${wide} ${-tall}` +
    `C${wide - 50} -6 ${50 - wide} -6 ${-wide} ${-tall}z`;
  const souls = [[-104, -49], [-68, -41], [68, -41], [104, -49]].map(([x, y]) => disc(x, y, 6));
  return path(bowl, "#ffffff", ink, 1.6) + path(souls.join(""), saffron, ink, 0.7);
}

function cypress() {
  return path("M0 0v-12", "none", lac, 3) +
    path("M0-64C10-46 16-16 0-10-16-16-10-46 0-64z", leaf, ink, 0.7) +
    path("M-5-22l5 4 5-4M-5-32l5 4 5-4M-3-42l3 3 3-3", "none", sage, 1);
}

function mango() {
  const fruit = [[-10, -33], [0, -46], [10, -33], [0, -27], [-11, -44], [11, -44]];
  return path("M0 0v-20", "none", lac, 4) + path(disc(0, -37, 20), sage, ink, 0.7) +
    path(fruit.map(([x, y]) => disc(x, y, 2.6)).join(""), red, ink, 0.4);
}

function sprig() {
  const petals = [[0, -51], [-5, -46], [5, -46], [0, -41]].map(([x, y]) => disc(x, y, 3.4));
  return path("M0-22q-12-2-12-13 10 2 12 13 2-11 12-13 0 11-12 13v-20", sage, leaf, 0.8) +
    path(petals.join(""), red) + path(disc(0, -46, 2), ochre);
}
