// "coin": a toss decides who goes first.

/** @import { Rule } from "../types.js" */
import { draw } from "../../rng.js";

/** @type {Rule} */
export const coin = {
  applies: ({ rules }) => rules.coin,
  begin(_table, { state, events }) {
    const { position, value } = draw(state.dice, state.players.length);
    state.dice = position;
    state.current = value - 1;
    events.push({ type: "tossed", player: state.current });
  },
  sentences: () => [{ key: "rules.coin" }],
};
