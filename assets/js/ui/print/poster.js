// The board as it goes on paper: a title, the border, and squares that say all that the screen
// would otherwise work out for the players.

/** @import { Job } from "./job.js" */
/** @import { Box } from "./figure.js" */
import { drawBorder } from "../../drawing/border.js";
import { BORDER, CELL, groundOf, onCloth, sizeOf, squareAt } from "../../drawing/layout.js";
import { drawLinks } from "../../drawing/links.js";
import { inkOn, PAINT, path } from "../../drawing/paint.js";
import { drawDie } from "../../drawing/pieces.js";
import { linkFrom, throwFrom } from "../../engine/table.js";
import { titleOf } from "../../text/narration.js";
import { drawn, lettering, svg, widthOf, wrapped } from "./figure.js";
import { greyed, pictureId, unpainted, WHITE } from "./outline.js";

const { ink, pearl, ochre, red, lac, leaf } = PAINT;
const TITLE = 54;
const MOUNT = 3;
/** The least height of letters that a child can read, in millimetres. */
const LEGIBLE = 2;

/**
 * The whole poster in the board's own units, and the seams that quarter it. They run between
 * squares, so that no picture or number is cut.
 * @param {Job} job
 */
export function posterSize({ table }) {
  const { width, height, rows, columns } = sizeOf(table.board);
  const seams = onCloth([Math.ceil(columns / 2), Math.floor(rows / 2)]);
  return { x: 0, y: -TITLE, width, height: height + TITLE, seams };
}

/**
 * @param {Job} job
 * @param {Box} part of the poster that will be kept; squares outside it are left bare
 * @param {number} scale in millimetres to a unit
 */
export function drawPoster(job, part, scale) {
  const { table: { board, setup }, outline, falls } = job;
  const { rows, columns } = sizeOf(board);
  const cells = Array.from({ length: rows * columns }, (_, at) => {
    const cell = /** @type {[number, number]} */ ([at % columns, Math.floor(at / columns)]);
    const [x, y] = onCloth(cell);
    const inside = x >= part.x && x < part.x + part.width && y >= part.y &&
      y < part.y + part.height;
    return { x, y, inside, square: squareAt(board, cell) };
  });
  /** @param {(square: number | null, inside: boolean) => (Element | false)[]} draw */
  const layer = (draw) =>
    cells.flatMap(({ x, y, square, inside }) => {
      const parts = draw(square, inside);
      return parts.length ? svg("g", { transform: `translate(${x} ${y})` }, parts) : [];
    });
  const border = drawBorder(board);
  const links = drawLinks(board, falls, setup.top === "fall");
  return [
    drawn(outline ? unpainted(border) : border),
    ...heading(job),
    ...layer((square, inside) => square ? ground(job, square, inside) : [blank(job)]),
    drawn(outline ? greyed(links) : links),
    ...layer((square, inside) => square && inside ? labels(job, square, LEGIBLE / scale) : []),
  ];
}

/**
 * The name, each side of the seam: in both languages, or else with the game's one line.
 * @param {Job} job
 */
function heading(job) {
  const { table: { game, board }, words, outline } = job;
  const { width, seams: [seam] } = posterSize(job);
  const [name, other] = [words, words.in(words.other)].map((each) => each.pick(game.title));
  const second = other === name ? words.pick(game.summary) : other;
  const [cloth, gold] = outline ? [WHITE, ink] : [board.look === "cloth" ? lac : "#23402f", ochre];
  /** @type {(text: string, from: number, to: number, most: number) => Element} */
  const within = (text, from, to, most) => {
    const size = Math.min(most, (to - from - 2 * BORDER) / widthOf(text));
    return lettering(text, (from + to) / 2, -TITLE / 2, size, outline ? ink : pearl);
  };
  const rule = { fill: "none", stroke: gold };
  return [
    svg("rect", { y: -TITLE, width, height: TITLE + 0.5, fill: cloth }),
    svg("rect", { x: 5, y: 5 - TITLE, width: width - 10, height: TITLE - 10, ...rule }),
    within(name, 0, seam, 28),
    within(second, seam, width, other === name ? 14 : 28),
  ];
}

/**
 * Where a short last row has no square.
 * @param {Job} job
 */
function blank({ outline }) {
  const star = "M37.5 22Q40 35 53 37.5 40 40 37.5 53 35 40 22 37.5 35 35 37.5 22";
  const cloth = path(`M0 0H${CELL}V${CELL}H0Z`, outline ? WHITE : lac, outline ? WHITE : lac, 0.4);
  return drawn(cloth + path(star, outline ? WHITE : ochre, ink, 0.5));
}

/**
 * @param {Job} job
 * @param {number} square
 * @param {boolean} pictured
 */
function ground(job, square, pictured) {
  const { table: { board }, outline } = job;
  const { symbol, emoji } = (pictured && board.faces[square]) || {};
  const fill = outline ? WHITE : groundOf(board, square);
  const inner = { x: MOUNT, y: MOUNT, width: CELL - 2 * MOUNT, height: CELL - 2 * MOUNT };
  const shine = { fill: "none", stroke: outline ? ink : ochre, "stroke-width": outline ? 1.5 : 5 };
  return [
    svg("rect", { width: CELL, height: CELL, fill, stroke: ink, "stroke-width": 0.7 }),
    symbol
      ? svg("use", { href: `#${pictureId(job, symbol)}`, ...inner })
      : !!emoji && svg("g", { class: "emoji" }, lettering(emoji, CELL / 2, CELL / 2 + 2, 32)),
    square === board.goal && svg("rect", { ...inner, ...shine }),
  ];
}

/**
 * Above the snakes and ladders, which therefore hide none of it.
 * @param {Job} job
 * @param {number} square
 * @param {number} least the smallest legible size of letters
 */
function labels(job, square, least) {
  const { table, words, outline } = job;
  const { board, rules, ages } = table;
  const link = linkFrom(board, square);
  const paper = outline ? WHITE : pearl;
  const way = link && (link.to > square ? leaf : ink);
  const accent = way ?? (square === board.goal ? red : null);
  const size = Math.max(11.5, least * 1.25);
  const small = Math.max(6.6, least);
  const number = words.number(square);
  const wide = Math.max(1.3, widthOf(number) + 0.45) * size;
  const tall = size * 1.2;

  /** @type {(x: number, y: number, width: number, height: number, fill: string) => Element} */
  const plate = (x, y, width, height, fill) =>
    svg("rect", { x, y, width, height, fill, stroke: ink, "stroke-width": 0.4 });
  const fill = outline ? WHITE : accent ?? groundOf(board, square);
  const letters = accent && !outline ? pearl : inkOn(fill);
  const parts = [
    plate(0, 0, wide, tall, fill),
    lettering(number, wide / 2, tall / 2, size, letters),
  ];

  if (link) {
    const to = words.number(link.to);
    const tip = link.to > square ? -small : small;
    const arrow = `M${wide + small * 0.25} ${small * 0.7 - tip * 0.3}h${small * 0.7}` +
      `l${small * -0.35} ${tip * 0.6}z`;
    parts.push(
      plate(wide, 0, (widthOf(to) + 1.35) * small, small * 1.4, paper),
      drawn(path(arrow, outline ? ink : link.to > square ? leaf : red)),
      lettering(to, wide + small * 1.1, small * 0.7, small, ink, "start"),
    );
  }
  const age = rules.lifespan && ages[square];
  if (age !== null) {
    const [x, r] = [CELL - small - 1, small * 0.88];
    parts.push(
      svg("circle", { cx: x, cy: small + 1, r, fill: paper, stroke: ink, "stroke-width": 0.4 }),
      lettering(words.number(age), x, small + 1, small, outline ? ink : lac),
    );
  }
  if (throwFrom(table, square) === "choice" && square !== board.goal) {
    parts.push(...[2, 5].map((pips, at) => {
      const die = drawDie(pips);
      const box = { x: 0.8, y: tall + 1 + at * 7.5, width: 7, height: 7 };
      return drawn(outline ? greyed(die) : die, box);
    }));
  }

  // Small squares have room for the names of snakes and ladders, and the smallest for none.
  const crowded = small > 7.5 && Object.keys(board.faces).length >= board.squares;
  const name = words.pick(link?.name) || (crowded && !accent ? "" : titleOf(words, table, square));
  if (!name || small > 10) return parts;
  const lines = wrapped(name, (CELL - 3) / small);
  const leading = small * (words.lang === "hi" ? 1.3 : 1.12);
  const height = lines.length * leading + 2;
  const band = accent && !outline ? accent : paper;
  return [
    ...parts,
    plate(0, CELL - height, CELL, height, band),
    ...lines.map((line, at) => {
      const y = CELL - height + 1 + (at + 0.5) * leading;
      return lettering(line, CELL / 2, y, small, band === paper ? ink : pearl);
    }),
  ];
}
