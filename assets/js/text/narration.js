// The game told in sentences, for the log, the card and the screen reader alike.
// The Hindi speaks of the token and the die, so that it never has to guess a player's gender.

/** @import { GameEvent, Player, Table } from "../engine/types.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Words } from "./words.js" */
import { FALL } from "../app/book.js";
import { linkFrom } from "../engine/table.js";

/**
 * A message whose values may name a player or a square, for the log to make into links.
 * @typedef {{player: number} | {card: number | string}} Mention
 * @typedef {{key: string, values: Record<string, string | number | Mention>}} Sentence
 */

/**
 * @param {Words} words
 * @param {Table} table
 * @param {number} index
 */
export function nameOf(words, { setup: { players } }, index) {
  const seat = players[index];
  if (seat.name) return seat.name;
  const alike = players.filter((other) => !other.computer === !seat.computer);
  if (seat.computer) {
    return words.t("play.computer", { count: alike.length, number: alike.indexOf(seat) + 1 });
  }
  return isYou(players, index)
    ? words.t("play.you")
    : words.t("play.player", { number: index + 1 });
}

/**
 * The one unnamed person in a game is simply "you".
 * @param {Table["setup"]["players"]} players
 * @param {number} index
 */
function isYou(players, index) {
  return !players[index].name && players.every((seat, at) => (at === index) === !seat.computer);
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {number | string} id
 */
export function titleOf(words, { board }, id) {
  return words.pick(board.faces[id]?.title ?? linkFrom(board, Number(id))?.name);
}

/**
 * Such as "36, Salt in the water".
 * @param {Words} words
 * @param {Table} table
 * @param {number | string} id
 */
export function squareName(words, table, id) {
  const number = id === FALL ? "" : words.number(id);
  return [number, titleOf(words, table, id)].filter(Boolean).join(", ") || words.t("end.fall");
}

/**
 * Such as "a ladder to 45", or nothing. Arrows may be drawn as snakes, so theirs names neither.
 * @param {Words} words
 * @param {Table} table
 * @param {number} square
 */
export function wayFrom(words, { game, leadsTo }, square) {
  const to = leadsTo[square];
  const down = game.falls === "arrows" ? "board.down" : "board.snake";
  return to === square ? "" : words.t(to > square ? "board.ladder" : down, { to });
}

/**
 * Such as "Satya, truth: a ladder to 45", or nothing.
 * @param {Words} words
 * @param {Table} table
 * @param {number} square
 */
export function linkLine(words, table, square) {
  const link = linkFrom(table.board, square);
  if (!link) return "";
  const way = wayFrom(words, table, square);
  return link.name ? words.t("board.named", { name: words.pick(link.name), way }) : way;
}

/**
 * A square's number and title, where its snake or ladder leads, and who stands on it.
 * @param {Words} words
 * @param {Session} session
 * @param {number} square
 */
export function describeSquare(words, { table, state }, square) {
  const here = state.players.flatMap((each, at) =>
    each.square === square ? nameOf(words, table, at) : []
  );
  return [
    squareName(words, table, square),
    square === table.board.goal && words.t(table.rules.race ? "board.finish" : "board.goal"),
    linkLine(words, table, square),
    here.length && words.t("board.here", { names: here.join(", ") }),
  ].filter(Boolean).join(`${words.t("site.stop")} `);
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Player} player
 */
export function standing(words, { rules }, { square, years, ending }) {
  if (ending) return words.t(`end.${ending}`);
  if (!square) return words.t(rules.lifespan ? "play.unborn" : "play.off-board");
  return words.t(rules.lifespan ? "play.square-and-age" : "play.square", { square, years });
}

/**
 * @param {Words} words
 * @param {Session} session
 * @param {number} [player] whose turn it is, if a move is still being shown
 */
export function turnLine(words, { table, state }, player) {
  if (state.over && player === undefined) {
    if (state.players.length === 1) return standing(words, table, state.players[0]);
    if (state.winner === null) return words.t("play.no-winner");
    return words.t("play.winner", { name: nameOf(words, table, state.winner) });
  }
  const index = player ?? state.current;
  if (isYou(table.setup.players, index)) return words.t("play.your-turn");
  return words.t("play.turn", { name: nameOf(words, table, index) });
}

/**
 * What the computers have done since a person last played, short enough for the foot of a card.
 * @param {Words} words
 * @param {Session} session
 * @returns {string[]} a sentence for each turn, the latest first
 */
export function computersNews(words, { table, state, turns }) {
  const news = [];
  const told = new Set();
  for (const turn of turns.slice(-state.players.length).reverse()) {
    const { player } = turn[0];
    const thrown = turn.find((event) => event.type === "rolled")?.dice;
    if (!thrown || !table.setup.players[player].computer || told.has(player)) break;
    told.add(player);
    const { square, ending } = state.players[player];
    const carried = turn.find(({ type }) => type === "climbed" || type === "slid");
    const moved = !turn.some(({ type }) => type === "blocked" || type === "stayed");
    const outcome = ending
      ? words.t(`end.${ending}`)
      : words.t(moved ? `card.news-${carried?.type ?? "walked"}` : "play.no-move", { square });
    const dice = words.number(thrown.join(", "));
    news.push(words.t("card.news", { name: nameOf(words, table, player), dice, outcome }));
  }
  return news;
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function tell(words, table, events) {
  return events.flatMap((event) => sentenceFor(words, table, event) ?? []).map(({ key, values }) =>
    words.parts(key, values).map((part) => {
      if (typeof part === "string") return part;
      if ("player" in part) return nameOf(words, table, part.player);
      return squareName(words, table, part.card);
    }).join("")
  ).join(" ");
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {GameEvent} event
 * @returns {Sentence | null}
 */
export function sentenceFor(words, table, event) {
  const name = { player: event.player };
  switch (event.type) {
    case "tossed":
      return { key: "log.tossed", values: { name } };
    case "rolled": {
      const [first, second] = event.dice;
      return { key: second ? "log.threw-two" : "log.threw", values: { name, first, second } };
    }
    case "chose":
      return { key: "log.chose", values: { pips: event.pips } };
    case "landed":
      return { key: "log.landed", values: { square: { card: event.square } } };
    case "climbed":
    case "slid": {
      const quality = words.pick(linkFrom(table.board, event.from)?.name);
      const key = `log.${event.type}${quality ? "-by" : ""}`;
      return { key, values: { quality, square: { card: event.to } } };
    }
    case "stayed":
      return { key: "log.stayed", values: { needs: event.needs } };
    case "blocked": {
      const { by, square, back } = event;
      return { key: "log.blocked", values: { by: { player: by }, square, back } };
    }
    case "evicted":
      return { key: "log.evicted", values: { name } };
    case "placed":
      return event.square
        ? { key: "log.placed", values: { name, square: { card: event.square } } }
        : { key: "log.evicted", values: { name } };
    case "aged":
      return table.rules.lifespan ? { key: "log.aged", values: { years: event.years } } : null;
    case "ended":
      return { key: `log.${event.ending}`, values: { name, years: event.years } };
    default:
      return null;
  }
}
