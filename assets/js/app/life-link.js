// A life written into an address, and read back. docs/lives.md gives the format.

/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Life } from "./lives.js" */
import { readChoice, replayLife } from "./lives.js";
import { writeSession } from "./save-format.js";
import { asList, asRecord, asString } from "./store.js";

export const LIFE_PARAMETER = "life";
const VERSION = 1;
/** A letter for each throw of two dice: 1 and 1, 1 and 2, and so on to 6 and 6. */
const PAIRS = "ABCDEFGHIJKLMNOPQRSTUVWXYZcdefghijkl";

/**
 * Only this player's name goes into it.
 * @param {Life} life
 */
export function writeLifeLink({ session, player, sides }) {
  const { mechanics, moves } = writeSession(session);
  const { game, board, seed, top, addDice, stage, players } = session.table.setup;
  const seats = players.map(({ computer }) => computer ?? 0);
  const head = [
    [game, board, seed, top, addDice, stage, mechanics],
    [seats, player, players[player].name],
    sides.map(({ card, school }) => [card, school]),
  ];
  const body = [VERSION, encode(JSON.stringify(head)), moves.split(" ").map(shorten).join("")];
  return [...body, checksum(body.join("."))].join(".");
}

/**
 * @param {Catalogue} catalogue
 * @param {string} written
 * @returns {Life | "damaged" | "newer" | "foreign"} "foreign" if it is whole, but not for our boards
 */
export function readLifeLink(catalogue, written) {
  // A link at the end of a sentence is often copied with the stop or bracket after it.
  const parts = written.trim().replace(/[.,;!)।]+$/, "").split(".");
  const check = parts.pop();
  if (!parts.length || check !== checksum(parts.join("."))) return "damaged";
  const [version, head, moves] = parts;
  if (version !== String(VERSION)) return Number(version) > VERSION ? "newer" : "damaged";
  let kept;
  try {
    kept = readParts(head, moves);
  } catch {
    return "damaged";
  }
  try {
    return replayLife(catalogue, kept);
  } catch {
    return "foreign";
  }
}

/**
 * @param {string} head
 * @param {string} written the moves
 */
function readParts(head, written) {
  const [rules, who, sides] = asList(JSON.parse(decode(head))).map(asList);
  const [game, board, seed, top, addDice, stage, mechanics] = rules;
  const [seats, player, name] = who;
  const players = asList(seats).map((computer, at) => (
    { name: at === player ? asString(name) : "", computer }
  ));
  if (typeof player !== "number") throw new TypeError("Expected a player's number.");
  asRecord(players[player]);
  const moves = (written.match(/-\d+-|./g) ?? []).map(lengthen).join(" ");
  const setup = { game, board, seed, top, addDice, stage, players };
  return {
    game: { id: "shared", mechanics, setup, moves },
    player,
    sides: sides.map(asList).map(([card, school]) => readChoice({ card, school })),
  };
}

/** @param {string} move as a saved game writes it */
function shorten(move) {
  if (move.startsWith("j")) return `-${move.slice(1)}-`;
  return move.length === 2 ? PAIRS[6 * (+move[0] - 1) + (+move[1] - 1)] : move;
}

/** @param {string} move */
function lengthen(move) {
  if (move.length > 1) return `j${move.slice(1, -1)}`;
  const pair = PAIRS.indexOf(move);
  return pair < 0 ? move : `${1 + Math.floor(pair / 6)}${1 + (pair % 6)}`;
}

/** @param {string} text */
function encode(text) {
  const bytes = String.fromCharCode(...new TextEncoder().encode(text));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} encoded */
function decode(encoded) {
  const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/**
 * One changed die would still replay, as somebody else's life: this is what catches it.
 * @param {string} text
 */
export function checksum(text) {
  return [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 60_466_169, 1)
    .toString(36);
}
