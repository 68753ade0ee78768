// Stages with an "age" make years pass, and a "lifespan" ends a life.

/** @import { Board, Rule } from "../types.js" */

/** @type {Rule} */
export const years = {
  counters({ board, setup, start }) {
    // A whole life begins at 0; a game of one stage, at the age that life would have reached.
    const passed = board.stages.map(({ last }) => ageOf(board, Math.min(last, start)) ?? 0);
    return { years: setup.stage ? Math.max(...passed) : 0 };
  },
  tracks: ({ rules }) => rules.lifespan ? [{ name: "years", least: 0, most: rules.lifespan }] : [],
  gist: ({ rules }, counters) => rules.lifespan ? counters : { ...counters, years: 0 },
  placed({ board }, { square, counters }) {
    counters.years = Math.max(counters.years, ageOf(board, square) ?? 0);
  },
  moved({ board }, { state, events }, { mover: { square, counters }, route, arrived }) {
    const landing = arrived ? yearsOnLanding(board, counters.years, Number(route.landed)) : null;
    if (landing === null) return;
    counters.years = Math.max(landing, ageOf(board, square) ?? 0);
    events.push({ type: "aged", player: state.current, years: counters.years });
  },
  ending: ({ rules }, { mover }) =>
    mover.counters.years > (rules.lifespan ?? Infinity) ? "years" : undefined,
  teaches: ({ rules: { lifespan: span }, board }, { square, counters }) => [
    span && counters.years >= 0.9 * span && ageOf(board, square + 1) !== null &&
    { key: "tip.years", values: { span }, urgent: true },
  ],
  endings: ({ rules }) => rules.lifespan ? ["years"] : [],
  sentences: ({ rules: { lifespan: span } }) =>
    span
      ? [
        { key: "rules.start-unborn", replaces: "rules.start-off" },
        { key: "rules.years", values: { span } },
      ]
      : [],
};

/**
 * @param {Board} board
 * @param {number} before
 * @param {number} square
 * @returns {number | null} before any ladder adds to them; null where no years pass
 */
export function yearsOnLanding(board, before, square) {
  const age = ageOf(board, square);
  return age === null ? null : Math.max(before + 1, age);
}

/**
 * Age rises evenly through a stage, rounded down. Null where no years pass.
 * @param {Board} board
 * @param {number} square
 */
export function ageOf({ stages }, square) {
  const at = stages.findIndex((stage) => square <= stage.last);
  const { age, last } = stages[at] ?? {};
  if (!age) return null;
  const [first, youngest] = at ? [stages[at - 1].last, stages[at - 1].age ?? 0] : [0, 0];
  return youngest + Math.floor(((age - youngest) * (square - first)) / (last - first));
}
