// What is written on a printed square: all that the screen would work out for the players.

/** @import { Board } from "../../engine/types.js" */
/** @import { Job } from "./job.js" */
import { CELL, groundOf } from "../../drawing/layout.js";
import { inkOn, PAINT, path } from "../../drawing/paint.js";
import { drawDie } from "../../drawing/pieces.js";
import { begin } from "../../engine/game.js";
import { diceThrown } from "../../engine/moves.js";
import { ageOf } from "../../engine/rules/years.js";
import { linkFrom, offersChoices, trackOf } from "../../engine/table.js";
import { titleOf } from "../../text/narration.js";
import { drawn, lettering, svg, widthOf, wrapped } from "./figure.js";
import { inscribedLabels } from "./inscribed.js";
import { greyed, WHITE } from "./outline.js";

const { ink, pearl, red, lac, leaf } = PAINT;
const EDGE = { stroke: ink, "stroke-width": 0.4 };
/** The smallest type that can be read, in millimetres. */
const LEGIBLE = 1.8;
// In the board's units: the usual small type, and the largest that leaves room for a name.
const SMALL = 6.4;
const NAMELESS = 9;

/**
 * Routes that the page works out keep clear of a square's foot, so its name goes there. Routes
 * that a writer drew need only avoid the numbers, so there the name goes beside the number.
 * @param {Board} board
 */
export function namesOnTop({ ladders, snakes }) {
  return [...ladders, ...snakes].some((link) => link.route);
}

/**
 * Drawn above the snakes and ladders, which therefore hide none of it.
 * @param {Job} job
 * @param {number} square
 * @param {number} scale in millimetres to a unit
 */
export function labels(job, square, scale) {
  const { table, words, outline } = job;
  const { board, rules } = table;
  const link = linkFrom(board, square);
  const accent = link ? (link.to > square ? leaf : ink) : square === board.goal ? red : null;
  const paper = outline ? WHITE : pearl;
  const fill = outline ? WHITE : accent ?? groundOf(board, square);
  const least = LEGIBLE / scale;
  if (board.look === "chart") return inscribedLabels(job, square, least);
  const small = Math.max(SMALL, least);

  // Small squares have room only for the names that matter to the play, and the smallest for none.
  const crowded = least > SMALL && Object.keys(board.faces).length >= board.squares;
  const role = square === board.goal && !rules.race
    ? words.t("board.goal")
    : words.pick(link?.name);
  const title = role || (crowded && !accent ? "" : titleOf(words, table, square));
  const named = title && least <= NAMELESS;
  const onTop = namesOnTop(board);
  const size = Math.max(named && onTop ? 11 : 14, least * 1.5);
  const number = words.number(square);
  const [wide, tall] = [Math.max(1.25, widthOf(number) + 0.35) * size, size * 1.3];
  const band = accent && !outline ? accent : paper;
  const parts = [
    ...(named ? nameplate(title, onTop ? wide : 0, onTop ? tall : 10.5, least, band) : []),
    plate(0, 0, wide, tall, fill),
    lettering(number, wide / 2, tall / 2, size, fill === ink ? pearl : inkOn(fill)),
  ];

  if (link) {
    const [to, up] = [words.number(link.to), link.to > square];
    const [middle, tip] = [tall + small * 0.7, small * (up ? -0.6 : 0.6)];
    const arrow = `M${small * 0.25} ${middle - tip / 2}h${small * 0.7}l${small * -0.35} ${tip}z`;
    parts.push(
      plate(0, tall, (widthOf(to) + 1.35) * small, small * 1.4, paper),
      drawn(path(arrow, outline ? ink : up ? leaf : red)),
      lettering(to, small * 1.1, middle, small, ink, "start"),
    );
  }
  const age = trackOf(table, "years") ? ageOf(board, square) : null;
  if (age !== null) {
    const [r, at] = [small * 0.85, CELL - small * 0.85 - 1];
    const y = onTop ? at : CELL - at;
    parts.push(
      svg("circle", { cx: at, cy: y, r, fill: paper, ...EDGE }),
      lettering(words.number(age), at, y, small, outline ? ink : lac),
    );
  }
  if (
    offersChoices(table) && diceThrown(table, { ...begin(table).state.players[0], square }) > 1 &&
    square !== board.goal
  ) {
    parts.push(...[2, 5].map((pips, at) => {
      const box = { x: 1 + at * 7.5, y: CELL - (onTop ? 8 : 24), width: 7, height: 7 };
      return drawn(outline ? greyed(drawDie(pips)) : drawDie(pips), box);
    }));
  }
  return parts;
}

/**
 * @param {string} name
 * @param {number} left where the number beside it ends; 0 puts it at the foot of the square
 * @param {number} tall
 * @param {number} least the smallest legible size
 * @param {string} fill
 */
function nameplate(name, left, tall, least, fill) {
  const room = CELL - left - 2;
  const sizes = [7.2, SMALL, 5.8, 5.2, 4.6, least].filter((size) => size >= least);
  const whole = (/** @type {number} */ size) => {
    const lines = wrapped(name, room / size);
    return lines.join(" ") === name && (lines.length === 1 || size <= SMALL);
  };
  const size = sizes.find(whole) ?? least;
  const lines = wrapped(name, room / size);
  const leading = size * 1.1;
  const height = Math.max(tall, lines.length * leading + 0.2);
  const colour = fill === pearl || fill === WHITE ? ink : pearl;
  const top = left ? 0 : CELL - height;
  return [
    plate(0, top, CELL, height, fill),
    ...lines.map((line, at) => {
      const y = top + height / 2 + (at - (lines.length - 1) / 2) * leading;
      return lettering(line, (left + CELL) / 2, y, size, colour);
    }),
  ];
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {string} fill
 */
function plate(x, y, width, height, fill) {
  return svg("rect", { x, y, width, height, fill, ...EDGE });
}
