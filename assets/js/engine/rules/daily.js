// A day's life: everyone gets the same dice, and the nth throw is the same whatever was chosen.

/** @import { Rule } from "../types.js" */

/** @type {Rule} */
export const daily = {
  options(_game, _board, { daily }) {
    if (daily === undefined) return {};
    if (!isDate(daily)) throw new RangeError(`"${daily}" is not a date such as 2027-01-15.`);
    return { daily, seed: Number(daily.replaceAll("-", "")) };
  },
  applies: ({ setup }) => Boolean(setup.daily),
  draws: 2,
  sentences: () => [{ key: "rules.daily" }],
};

/** @param {string} text */
export function isDate(text) {
  const [, year, month, day] = (/^(\d{4})-(\d\d)-(\d\d)$/.exec(text) ?? []).map(Number);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day >= 1 && day <= [0, 31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
}
