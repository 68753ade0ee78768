// Which school a life leaned to, and which it resisted. docs/lives.md gives the reckoning.

/** @import { Board } from "../engine/types.js" */
/** @import { Book } from "./book.js" */
/** @import { Choice } from "./session.js" */
import { cardOf, isCardOn } from "./book.js";

export const FEWEST_CHOICES = 4;
/** Offers imagined to have gone by chance, so that one out of one does not beat five out of six. */
const CAUTION = 2;
const ROUNDING = 1e-9;

/**
 * @typedef {object} Standing
 * @property {string} school
 * @property {number} offered on the cards where a side was taken
 * @property {number} chosen
 * @property {number} surplus choices beyond what picking at random would give it
 */

/**
 * @typedef {object} Leaning
 * @property {(Choice & {rivals: string[]})[]} choices
 * @property {boolean} tooFew
 * @property {Standing[]} leaned one school, two that tie, or none
 * @property {Standing[]} resisted
 */

/**
 * A side that its card no longer offers is left out.
 * @param {Book} book
 * @param {Board} board
 * @param {Choice[]} sides
 * @returns {Leaning}
 */
export function leaningOf(book, board, sides) {
  /** @type {Map<string, Standing>} */
  const standings = new Map();
  const latest = new Map(sides.map(({ card, school }) => [card, school]));
  const choices = [...latest].flatMap(([card, school]) => {
    const voices = isCardOn(board, card) ? cardOf(book, board, card).voices : [];
    const offer = [...new Set(voices.map((voice) => voice.school))];
    if (offer.length < 2 || !offer.includes(school)) return [];
    for (const each of offer) {
      const standing = standings.get(each) ?? { school: each, offered: 0, chosen: 0, surplus: 0 };
      standing.offered += 1;
      standing.chosen += Number(each === school);
      standing.surplus += Number(each === school) - 1 / offer.length;
      standings.set(each, standing);
    }
    return { card, school, rivals: offer.filter((each) => each !== school) };
  });
  const tooFew = choices.length < FEWEST_CHOICES;
  const all = tooFew ? [] : [...standings.values()];
  return {
    choices,
    tooFew,
    leaned: foremost(all.filter(({ chosen }) => chosen > 1), 1),
    resisted: foremost(all.filter(({ offered, chosen }) => offered - chosen > 1), -1),
  };
}

/**
 * @param {Standing[]} standings
 * @param {1 | -1} way above chance, or below it
 */
function foremost(standings, way) {
  const scores = standings.map(({ surplus, offered }) => (way * surplus) / (offered + CAUTION));
  const best = Math.max(...scores);
  const tied = standings.filter((_, at) => scores[at] > Math.max(ROUNDING, best - ROUNDING));
  return tied.length > 2 ? [] : tied;
}
