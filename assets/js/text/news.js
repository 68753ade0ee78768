// The game in a line at a time, for the dock: its goal, what just happened, and where offers lead.

/** @import { Session } from "../app/session.js" */
/** @import { Prospect } from "../app/turn.js" */
/** @import { GameEvent, Player, Table } from "../engine/types.js" */
/** @import { Words } from "./words.js" */
import { pathSentence } from "../engine/rules/paths.js";
import { tracksOf } from "../engine/table.js";
import { balanceName } from "./karma.js";
import { linkName, nameOf, takingOf, tell, wayFrom } from "./narration.js";
import { ruleLine } from "./rules.js";

/** These are told in the log's own words, after the move. */
const SETBACKS = [
  "stayed",
  "blocked",
  "evicted",
  "returned",
  "again",
  "weighed",
  "rope",
  "shut",
  "answered",
];

/**
 * @param {Words} words
 * @param {Table} table
 */
export function goalLine(words, table) {
  const { board: { goal }, rules, setup, finishAbove: above } = table;
  const [{ path }] = setup.players;
  if (path && setup.players.length === 1) return ruleLine(words, pathSentence(table, path));
  if (rules.balance && above === null) return words.t("karma.goal", { goal });
  if (above !== null && above < goal) return words.t("play.goal-lesson", { above });
  return words.t(rules.race ? "play.goal-race" : "play.goal-life", { goal });
}

/**
 * @param {Session} session
 * @returns {GameEvent[][]} the last person's turn and all since, less computers' uneventful ones
 */
export function turnsInTheNews({ table, turns, state }) {
  const recent = turns.slice(-state.players.length);
  const byPerson = recent.map(([{ player }]) => !table.setup.players[player].computer);
  return recent.slice(Math.max(0, byPerson.lastIndexOf(true))).filter((turn, at, { length }) =>
    at === 0 || at >= length - 2 || turn.some(({ type }) => type === "evicted" || type === "ended")
  );
}

/**
 * Such as "Asha threw 6: up the ladder of Maitri, from 6 to 15."
 * @param {Words} words
 * @param {Table} table
 * @param {GameEvent[]} turn
 */
export function newsOf(words, table, turn) {
  const rolled = turn.find((event) => event.type === "rolled");
  if (!rolled) return tell(words, table, turn);
  const link = turn.find((event) => "to" in event);
  const landed = turn.find((event) => event.type === "landed");
  const ended = turn.find((event) => event.type === "ended");
  const barred = turn.some(({ type }) => type === "blocked");
  const quality = link ? linkName(words, table.board, link.from).split(", ")[0] : "";
  // A snake may be taken in mid-walk, and the rest of the throw walked from its tail.
  const later = link ? turn.slice(turn.indexOf(link) + 1) : [];
  const onward = later.find((event) => event.type === "walked");
  const name = nameOf(words, table, rolled.player);
  const dice = words.t(table.rules.die?.look === "cowries" ? "news.on-cowries" : "news.on-die", {
    pips: rolled.dice.map((pips) => words.number(pips)).join(", "),
  });
  const how = barred
    ? "threw"
    : link
    ? (link.to ? takingOf(table.board, link, quality) : "slid-off")
    : landed
    ? "landed"
    : "threw";
  return [
    words.t(`news.${how}`, {
      name,
      dice,
      quality,
      from: link?.from ?? 0,
      to: link?.to ?? landed?.square ?? 0,
    }),
    onward && words.t("news.walked-on", { to: onward.path[onward.path.length - 1] }),
    onward && tell(words, table, later.filter((event) => "to" in event)),
    tell(words, table, turn.filter(({ type }) => SETBACKS.includes(type))),
    ended && words.t(`end.${ended.ending}`) + words.t("site.stop"),
  ].filter(Boolean).join(" ");
}

/**
 * Such as "Age 37".
 * @param {Words} words
 * @param {Table} table
 * @param {Player} player
 */
export function countersOf(words, table, { counters }) {
  return tracksOf(table).filter(({ drawn }) => !drawn)
    .map(({ name }) => words.t(`play.track-${name}`, { count: counters[name] }));
}

/**
 * An offer, in a sentence.
 * @param {Words} words
 * @param {Table} table
 * @param {Player} player
 * @param {Prospect} prospect
 */
export function offerLine(words, table, player, prospect) {
  const { offer: { id, pips, earns }, after } = prospect;
  const where = placeLine(words, table, player, prospect);
  const line = words.t(id === "count" ? "play.choose" : `karma.offer-${id}`, { pips, where });
  return earns
    ? words.t("karma.leaving", { line, balance: balanceName(words, after.counters.balance) })
    : line;
}

/**
 * Such as "to 93, a snake to 64".
 * @param {Words} words
 * @param {Table} table
 * @param {Player} player
 * @param {Prospect} prospect
 */
export function placeLine(words, table, player, { route: { landed, rest, ending }, after }) {
  const where = ending
    ? words.t("play.past", { square: rest })
    : rest === player.square && (landed ?? rest) === rest
    ? words.t("play.no-move")
    : words.t(rest || landed ? "play.to" : "play.off-board", { square: landed ?? rest });
  const way = landed !== null && landed !== rest ? wayFrom(words, table, landed) : "";
  return [where, way, after.ending && words.t(`end.${after.ending}`)].filter(Boolean).join(", ");
}
