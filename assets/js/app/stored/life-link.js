// A life written into an address, and read back. docs/lives.md gives the format.

/** @import { Catalogue } from "../../engine/setup.js" */
/** @import { Setup } from "../../engine/types.js" */
/** @import { Life } from "../session.js" */
import { outcomeOf } from "../biography.js";
import { fromBase64Url, toBase64Url } from "./base64.js";
import { asPlayed, mechanicsOf, readMechanics } from "./mechanics.js";
import { movesOf, replay } from "./saved-game.js";
import { asCount, asList, asRecord, asString, ifSound } from "./values.js";

export const LIFE_PARAMETER = "life";
const VERSION = 2;
/** Format 1 had a letter for each throw of two dice: 1 and 1, 1 and 2, and so on to 6 and 6. */
const PAIRS = "ABCDEFGHIJKLMNOPQRSTUVWXYZcdefghijkl";

/**
 * Only this player's name goes into it.
 * @param {Life} life
 */
export function writeLifeLink({ session, player, sides }) {
  const { setup } = session.table;
  const players = setup.players.map((seat, at) => ({
    ...seat,
    name: at === player ? seat.name : "",
  }));
  const { game, board } = mechanicsOf(session.table, false);
  const links = [...board.ladders, ...board.snakes].map(({ from, to, colour: _, ...rest }) =>
    Object.keys(rest).length ? [from, to, rest] : [from, to]
  );
  const head = [
    { ...setup, players },
    player,
    sides.map(({ card, school }) => [card, school]),
    game,
    { ...board, ladders: undefined, snakes: undefined },
    links,
  ];
  const body = [VERSION, encode(JSON.stringify(head)), movesOf(session).replaceAll(" ", "-")];
  return [...body, checksum(body.join("."))].join(".");
}

/**
 * @param {Catalogue} catalogue
 * @param {string} written
 * @returns {Life | "damaged" | "newer" | "foreign"} "foreign" if it is of format 1, and whole, but
 *   not for our boards
 */
export function readLifeLink(catalogue, written) {
  // A link at the end of a sentence is often copied with the stop or bracket after it.
  const parts = written.trim().replace(/[.,;!)।]+$/, "").split(".");
  const check = parts.pop();
  if (!parts.length || check !== checksum(parts.join("."))) return "damaged";
  const [version, head, moves] = parts;
  if (Number(version) > VERSION) return "newer";
  const read = { 1: readFormat1, 2: readFormat2 }[version];
  const kept = ifSound(() => read?.(asList(JSON.parse(decode(head))), moves));
  if (!kept) return "damaged";
  const life = ifSound(() => {
    const { setup, mechanics, player } = kept;
    const sides = asList(kept.sides).map(asList).map(([card, school]) => (
      { player, card: asString(card), school: asString(school) }
    ));
    const played = mechanics ? asPlayed(catalogue, setup, mechanics) : catalogue;
    const lived = replay(played, { ...kept, id: "shared", origin: {}, sides }).lifeOf(player);
    return outcomeOf(lived) && lived;
  });
  return life ?? (kept.mechanics ? "damaged" : "foreign");
}

/**
 * @param {unknown[]} head
 * @param {string} moves
 */
function readFormat2([setup, player, sides, game, board, written], moves) {
  const links = asList(written).map(asList).map(([from, to, rest = {}]) => (
    { ...asRecord(rest), from: asCount(from), to: asCount(to) }
  ));
  const ladders = links.filter(({ from, to }) => to > from);
  const snakes = links.filter(({ from, to }) => to < from);
  [asRecord(setup).game, asRecord(setup).board].forEach(asString);
  return {
    setup: /** @type {Setup} */ (setup),
    player: asCount(player),
    sides,
    mechanics: readMechanics({ game, board: { ...asRecord(board), ladders, snakes } }),
    moves: moves.replaceAll("-", " "),
  };
}

/**
 * @param {unknown[]} head
 * @param {string} moves
 */
function readFormat1(head, moves) {
  const [rules, [seats, player, name], sides] = head.map(asList);
  const [game, board, seed, top, addDice, stage, fingerprint] = rules;
  const players = asList(seats).map((computer, at) => (
    { name: at === player ? asString(name) : "", computer }
  ));
  const lengthen = (/** @type {string} */ move) => {
    if (move.length > 1) return `j${move.slice(1, -1)}`;
    const pair = PAIRS.indexOf(move);
    return pair < 0 ? move : `${1 + Math.floor(pair / 6)}${1 + (pair % 6)}`;
  };
  return {
    setup: /** @type {Setup} */ ({ game, board, seed, top, addDice, stage, players }),
    player: asCount(player, players.length - 1),
    sides,
    mechanics: null,
    fingerprint: asString(fingerprint),
    moves: (moves.match(/-\d+-|./g) ?? []).map(lengthen).join(" "),
  };
}

/** @param {string} text */
function encode(text) {
  return toBase64Url(new TextEncoder().encode(text));
}

/** @param {string} encoded */
function decode(encoded) {
  return new TextDecoder().decode(fromBase64Url(encoded));
}

/**
 * One changed die would still replay, as somebody else's life: this is what catches it.
 * @param {string} text
 */
export function checksum(text) {
  return [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 60_466_169, 1)
    .toString(36);
}
