// A chart's name for a square, on paper. An English set has the Roman spelling and meaning under it.

/** @import { Job } from "./job.js" */
import { CELL, groundOf, isOpenSky } from "../../drawing/layout.js";
import { PAINT } from "../../drawing/paint.js";
import { linkFrom } from "../../engine/table.js";
import { inscribed } from "../shared/inscription.js";
import { lettering, svg, widthOf } from "./figure.js";
import { WHITE } from "./outline.js";

const ROOM = { width: CELL - 7, top: 15, height: CELL - 18 };
const LEADING = 1.22;
const LARGEST = 15;

/**
 * @param {Job} job
 * @param {number} square
 * @param {number} least the smallest legible size
 */
export function inscribedLabels({ table: { board }, words, outline }, square, least) {
  const { ink, lac, red, indigo } = PAINT;
  const name = inscribed(board, square, false)?.text ?? "";
  const meaning = words.pick(board.faces[square]?.title);
  const roman = board.faces[square]?.roman ?? "";
  const glosses = meaning === name ? [] : [roman, meaning];
  // Where there is no room for all three, the Roman spelling goes first, and then the meaning.
  const settings = [0, 1, 2].map((dropped) => set(name, glosses.slice(dropped), least));
  const lines = settings.find(({ length }) => length) ?? set(name, [], 0);
  let y = ROOM.top + (ROOM.height - heightOf(lines)) / 2;
  if (isOpenSky(board, square)) y -= ROOM.top + 2;
  const written = lines.map(({ text, size, gloss }) => {
    y += size * LEADING;
    return lettering(
      text,
      CELL / 2,
      y - (size * LEADING) / 2,
      size,
      gloss && !outline ? indigo : ink,
    );
  });
  const link = linkFrom(board, square);
  const figures = Math.max(9.5, least);
  const up = link && link.to > square;
  const way = link && words.t(up ? "print.up-to" : "print.down-to", { to: link.to });
  // A margin of the cloth's own colour keeps the writing clear of the snakes.
  const halo = outline ? WHITE : groundOf(board, square);
  return [svg(
    "g",
    { stroke: halo, "stroke-width": 2.6, "stroke-linejoin": "round", "paint-order": "stroke" },
    lettering(
      words.number(square),
      3,
      isOpenSky(board, square) ? CELL - 7 : 8.5,
      figures,
      outline ? ink : lac,
      "start",
    ),
    way && lettering(way, CELL - 3, 8, Math.max(7, least), up && !outline ? red : ink, "end"),
    written,
  )];
}

/** @typedef {{text: string, size: number, gloss: boolean}} Line */

/** @param {Line[]} lines */
function heightOf(lines) {
  return lines.reduce((sum, { size }) => sum + size * LEADING, 0);
}

/**
 * @param {string} name
 * @param {string[]} glosses
 * @param {number} least
 * @returns {Line[]} at the largest size that fits, or none
 */
function set(name, glosses, least) {
  for (let size = LARGEST; size >= Math.max(least, glosses.length ? 9 : 1); size -= 0.5) {
    const small = Math.max(least, size * 0.52);
    const lines = [
      ...broken(name, size).map((text) => ({ text, size, gloss: false })),
      ...glosses.flatMap((gloss) => broken(gloss, small))
        .map((text) => ({ text, size: small, gloss: true })),
    ];
    const narrow = lines.every((each) => widthOf(each.text) * each.size <= ROOM.width);
    if (narrow && heightOf(lines) <= ROOM.height) return lines;
  }
  return [];
}

/**
 * @param {string} text
 * @param {number} size
 */
function broken(text, size) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length && widthOf(longer) * size <= ROOM.width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
