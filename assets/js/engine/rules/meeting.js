// "meeting": what happens on a square that is taken. The start is always free to share.

/** @import { Rule, State, Table } from "../types.js" */

/** @type {Rule} */
export const evict = {
  applies: ({ rules }) => rules.meeting === "evict",
  moved(table, { state, events }, { mover: { square }, arrived }) {
    for (const player of arrived ? othersOn(table, state, square) : []) {
      state.players[player] = { ...state.players[player], square: table.start };
      events.push({ type: "evicted", player, by: state.current, square, back: table.start });
    }
  },
  teaches: (
    table,
    _player,
    ahead,
    state,
  ) => [isInReach(table, state, ahead) && { key: "tip.evict" }],
  sentences: () => [{ key: "rules.evict", replaces: "rules.share" }],
};

/** @type {Rule} */
export const block = {
  applies: ({ rules }) => rules.meeting === "block",
  options({ id, rules }, _board, _wish, players) {
    if (rules.meeting !== "block" || players.length >= rules.minPlayers) return {};
    throw new RangeError(`${id} takes ${rules.minPlayers} to ${rules.maxPlayers} players.`);
  },
  bars(table, { state, events }, square) {
    const [by] = othersOn(table, state, square);
    if (by === undefined) return false;
    const player = state.current;
    events.push({ type: "blocked", player, by, square, back: state.players[player].square });
    return true;
  },
  teaches: (
    table,
    _player,
    ahead,
    state,
  ) => [isInReach(table, state, ahead) && { key: "tip.block" }],
  sentences: () => [{ key: "rules.block", replaces: "rules.share" }],
};

/**
 * @param {Table} table
 * @param {State} state
 * @param {number[]} ahead
 */
function isInReach(table, state, ahead) {
  return ahead.some((square) => othersOn(table, state, square).length);
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {number} square
 */
function othersOn({ start }, { players, current }, square) {
  if (square === start || square === 0) return [];
  return [...players.keys()].filter((at) =>
    players[at].square === square && at !== current && !players[at].ending
  );
}
