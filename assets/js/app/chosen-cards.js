// A few cards as someone would type them: "12, 36, 90-92".

/** @import { Board } from "../engine/types.js" */
import { toLatinDigits } from "./address.js";
import { FALL } from "./book.js";

/**
 * A range passes over squares that have no card. The fall's is asked for by its id.
 * @param {string} typed
 * @param {Board} board
 * @returns {{ids: string[], unknown: string[]}} ids in the order typed, each once
 */
export function readChosenCards(typed, { faces }) {
  const pieces = toLatinDigits(typed).toLowerCase().replace(/\s*[-–—]\s*/g, "-")
    .split(/[\s,;]+/).filter(Boolean);
  const chosen = pieces.map((piece) => {
    if (piece === FALL) return FALL in faces ? [FALL] : [];
    const [, first, last = first] = /^(\d+)(?:-(\d+))?\.?$/.exec(piece) ?? [];
    const [low, high] = [Math.min(+first, +last), Math.max(+first, +last)];
    return Object.keys(faces).filter((id) => Number(id) >= low && Number(id) <= high);
  });
  return {
    ids: [...new Set(chosen.flat())],
    unknown: pieces.filter((_, at) => !chosen[at].length),
  };
}
