// What an ending says to the one whose ending it is.

/** @import { Life } from "../app/session.js" */
/** @import { Words } from "./words.js" */
import { linksTaken, outcomeOf, stepsOf } from "../app/biography.js";
import { trackOf } from "../engine/table.js";
import { meaningOf, nameOf } from "./narration.js";

/**
 * @param {Words} words
 * @param {Life} life
 * @returns {{name: string, heading: string, line: string}} the name is empty for a plain "you"
 */
export function farewellOf(words, life) {
  const { session: { table, state }, player } = life;
  const { square, turns, counters: { years } } = state.players[player];
  const ending = outcomeOf(life);
  const called = nameOf(words, table, player);
  const name = called === words.t("play.you") ? "" : called;
  if (table.setup.players[player].computer) {
    const won = player === state.winner;
    const heading = won ? words.t("play.winner", { name }) : words.t(`end.${ending}`);
    return { name: won ? "" : name, heading, line: words.t("end.line-computer") };
  }
  if (words.gentle) {
    const how = player === state.winner ? "won" : ending === "stage" ? "through" : "over";
    const heading = words.t(`end.child-${how}${name ? "-named" : ""}`, { name });
    return { name: "", heading, line: words.t(`end.child-${how}-line`) };
  }
  const steps = stepsOf(life);
  const { snakes } = linksTaken(steps);
  const [worst] = snakes.sort((a, b) => b.from - b.to - (a.from - a.to));
  const vice = worst ? words.pick(meaningOf(table.board, worst)).split(", ")[0] : "";
  const won = player === state.winner && (ending === "won" || ending === "stage");
  const kind = ending === "moksha" || ending === "won"
    ? `${ending}${vice ? "-despite" : ""}`
    : ending;
  const atDoor = steps.find(({ path }) => path.includes(table.board.goal))?.before;
  const uneven = ending === "fall" && !atDoor?.path && atDoor?.counters.balance ? "-uneven" : "";
  const line = words.t(`end.line-${kind}${uneven}`, { vice, square, turns, to: worst?.to ?? 0 });
  const age = trackOf(table, "years") && years && ending !== "years" && ending !== "stage";
  return {
    name,
    heading: words.t(won ? "end.you-won" : `end.${ending}`),
    line: age ? words.t("end.line-aged", { line, years }) : line,
  };
}
