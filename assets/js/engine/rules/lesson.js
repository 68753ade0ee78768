// A game of one stage, short enough for a lesson: it starts there, and is won by leaving it.

/** @import { Rule } from "../types.js" */

/** @type {Rule} */
export const lesson = {
  options({ id }, board, { stage = null }) {
    if (stage === null || board.stages.some((each) => each.id === stage)) return { stage };
    throw new RangeError(`${id} has no stage "${stage}".`);
  },
  applies: ({ setup }) => Boolean(setup.stage),
  lay(table) {
    const { stages } = table.board;
    const at = stages.findIndex(({ id }) => id === table.setup.stage);
    if (at > 0) table.start = stages[at - 1].last + 1;
    table.finishAbove = stages[at].last;
  },
  ending: ({ finishAbove }, { mover, arrived }) =>
    arrived && mover.square > Number(finishAbove) ? "stage" : undefined,
  sentences({ board, finishAbove }) {
    const above = Number(finishAbove);
    if (above >= board.goal) return [];
    return [
      { key: "rules.lesson", values: { above } },
      { key: "rules.lesson-on", replaces: "rules.play-on" },
    ];
  },
};
