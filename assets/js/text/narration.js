// The game told in sentences, for the log, the card and the screen reader alike.
// The Hindi speaks of the token and the die, so that it never has to guess a player's gender.

/** @import { GameEvent, Player, Table } from "../engine/types.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Words } from "./words.js" */
import { FALL } from "../app/book.js";
import { linkFrom, trackOf } from "../engine/table.js";
import { balanceName } from "./karma.js";
import { withSingleStops } from "./words.js";

/**
 * A message whose values may name a player or a square, for the log to make into links.
 * @typedef {{player: number} | {card: number | string}} Mention
 * @typedef {{key: string, values: Record<string, string | number | Mention>}} Sentence
 */

/**
 * @param {Words} words
 * @param {Pick<Table, "setup">} table
 * @param {number} index
 */
export function nameOf(words, { setup: { players } }, index) {
  const seat = players[index];
  const namesakes = players.filter(({ name }) => name.toLowerCase() === seat.name.toLowerCase());
  const number = namesakes.indexOf(seat) + 1;
  if (seat.name) return namesakes.length > 1 ? `${seat.name} ${words.number(number)}` : seat.name;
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
  const { title, gentleTitle } = board.faces[id] ?? {};
  return words.pick((words.gentle && gentleTitle) || title) || linkName(words, board, Number(id));
}

/**
 * The virtue or vice of the ladder or snake that starts on a square, if it has one.
 * @param {Words} words
 * @param {Table["board"]} board
 * @param {number} square
 */
export function linkName(words, board, square) {
  const name = linkFrom(board, square)?.name;
  return words.pick((name && words.gentle && board.faces[square]?.gentleTitle) || name);
}

/**
 * What a snake or ladder stands for. On a chart that is the name of the square where it starts.
 * @param {Table["board"]} board
 * @param {Table["board"]["snakes"][number]} link
 */
export function meaningOf(board, { name, from, look }) {
  return name ?? (board.look === "chart" && !look ? board.faces[from]?.title : undefined);
}

/**
 * The word by which the log and the news choose their sentence for a snake or ladder.
 * @param {Table["board"]} board
 * @param {{type: string, from: number}} event
 * @param {string} quality
 */
export function takingOf(board, { type, from }, quality) {
  return quality ? `${type}-by` : linkFrom(board, from)?.look ? "followed" : type;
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
export function wayFrom(words, { game, board }, square) {
  const link = linkFrom(board, square);
  if (!link) return "";
  const { to, on } = link;
  const down = !to ? "board.to-start" : game.falls === "arrows" ? "board.down" : "board.snake";
  const way = words.t(to > square ? `board.${link.look ?? "ladder"}` : down, { to });
  return on ? words.t("board.on-throw", { way, pips: on }) : way;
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
  const name = linkName(words, table.board, square);
  return name ? words.t("board.named", { name, way }) : way;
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
  const phrases = [
    squareName(words, table, square),
    square === table.board.goal && words.t(table.rules.race ? "board.finish" : "board.goal"),
    linkLine(words, table, square),
    here.length && words.t("board.here", { names: here.join(", ") }),
  ].flatMap((phrase) => phrase ? [`${words.t("site.stop")} `, phrase] : []);
  return withSingleStops(phrases.slice(1)).join("");
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Player} player
 */
export function standing(words, table, { square, counters, ending }) {
  if (ending) return words.t(`end.${ending}`);
  const ageing = trackOf(table, "years");
  const drawn = [
    trackOf(table, "balance") && balanceName(words, counters.balance),
    table.rules.throws &&
    words.t("karma.left", { count: Math.max(0, table.rules.throws - counters.throws) }),
  ].filter(Boolean);
  const place = square ? words.t("play.square", { square }) : words.t("play.off-board");
  if (drawn.length) return [place, ...drawn].join(", ");
  if (!square) return words.t(ageing && !counters.years ? "play.unborn" : "play.off-board");
  return words.t(ageing ? "play.square-and-age" : "play.square", { square, ...counters });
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
 * @param {Words} words
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function tell(words, table, events) {
  return events.flatMap((event) => sentenceFor(words, table, event) ?? []).map(({ key, values }) =>
    withSingleStops(
      words.parts(key, values).map((part) => {
        if (typeof part === "string") return part;
        if ("player" in part) return nameOf(words, table, part.player);
        return squareName(words, table, part.card);
      }),
    ).join("")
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
      const one = table.rules.die?.look === "cowries" ? "log.threw-cowries" : "log.threw";
      const key = event.dice.length > 1 ? "log.threw-two" : one;
      return { key, values: { name, first, second } };
    }
    case "chose":
      return event.id ? null : { key: "log.chose", values: { pips: event.pips } };
    case "weighed":
      return { key: `log.${event.id}`, values: { balance: balanceName(words, event.balance) } };
    case "landed":
      return { key: "log.landed", values: { square: { card: event.square } } };
    case "climbed":
    case "slid": {
      if (!event.to) return { key: "log.slid-off", values: {} };
      const quality = linkName(words, table.board, event.from);
      const key = `log.${takingOf(table.board, event, quality)}`;
      return { key, values: { quality, square: { card: event.to } } };
    }
    case "stayed":
      return {
        key: event.why ? `log.stayed-${event.why}` : "log.stayed",
        values: { needs: event.needs },
      };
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
      return trackOf(table, "years") ? { key: "log.aged", values: { years: event.years } } : null;
    case "ended":
      return { key: `log.${event.ending}`, values: { name, years: event.years ?? 0 } };
    case "answered": {
      const way = Math.sign(table.leadsTo[event.square] - event.square);
      const told = event.right ? ["saved", "right", "earned"] : ["wrong", "wrong", "missed"];
      return { key: `quiz.${told[way + 1]}`, values: {} };
    }
    case "asked":
      return { key: "quiz.asked", values: { square: event.square } };
    case "walked":
      return null;
    default:
      return { key: `log.${event.type}`, values: { ...event, name } };
  }
}
