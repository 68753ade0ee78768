// An action as one word of a saved game, and back.

/** @import { Action } from "../../engine/types.js" */

const LETTERS = "abcdefghi";

/**
 * "4" and "25" are throws, and "t12_3" one with a face above 9. A letter picks one of the offers,
 * and "j36" is a jump.
 * @param {Action} action
 */
export function writeAction(action) {
  if (action.type === "choose") return LETTERS[action.index];
  if (action.type === "jump") return `j${action.square}`;
  const dice = action.dice ?? [];
  return dice.some((pips) => pips > 9) ? `t${dice.join("_")}` : dice.join("");
}

/**
 * @param {string} word
 * @returns {Action}
 */
export function readAction(word) {
  if (/^\d{1,2}$/.test(word)) return { type: "roll", dice: [...word].map(Number) };
  if (/^t[\d_]+$/.test(word)) return { type: "roll", dice: word.slice(1).split("_").map(Number) };
  if (/^[a-i]$/.test(word)) return { type: "choose", index: LETTERS.indexOf(word) };
  if (/^j\d+$/.test(word)) return { type: "jump", square: Number(word.slice(1)) };
  throw new RangeError(`"${word}" is not a move.`);
}
