// The board as it goes on paper: its title, border, pictures, snakes and ladders.

/** @import { Job } from "./job.js" */
/** @import { Box } from "./figure.js" */
import { drawBorder } from "../../drawing/border.js";
import {
  BORDER,
  CELL,
  groundOf,
  isOpenSky,
  onCloth,
  sizeOf,
  squareAt,
} from "../../drawing/layout.js";
import { drawLinks } from "../../drawing/links.js";
import { PAINT, path } from "../../drawing/paint.js";
import { drawn, lettering, svg, widthOf } from "./figure.js";
import { labels, namesOnTop } from "./labels.js";
import { greyed, pictureUrl, unpainted, WHITE } from "./outline.js";

const { ink, pearl, ochre, lac } = PAINT;
const TITLE = 54;
const MOUNT = 3;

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
    ...layer((square, inside) =>
      square ? ground(job, square, inside) : board.crown ? [] : [blank(job)]
    ),
    drawn(outline ? greyed(links) : links),
    ...layer((square, inside) => square && inside ? labels(job, square, scale) : []),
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
  const [cloth, gold] = outline
    ? [WHITE, ink]
    : [board.look === "lithograph" ? "#23402f" : lac, ochre];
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
  if (isOpenSky(board, square)) return [];
  const { symbol, emoji } = (pictured && board.faces[square]) || {};
  const fill = outline ? WHITE : groundOf(board, square);
  const inner = { x: MOUNT, y: MOUNT, width: CELL - 2 * MOUNT, height: CELL - 2 * MOUNT };
  // Under a name the picture sits low, so that only sky is covered.
  const drop = namesOnTop(board) ? MOUNT - 0.3 : 0;
  const shine = { fill: "none", stroke: outline ? ink : ochre, "stroke-width": outline ? 1.5 : 5 };
  return [
    svg("rect", { width: CELL, height: CELL, fill, stroke: ink, "stroke-width": 0.7 }),
    symbol
      ? svg("image", {
        href: pictureUrl(job, symbol),
        "data-picture": symbol,
        ...inner,
        y: MOUNT + drop,
      })
      : !!emoji &&
        svg("g", { class: "emoji" }, lettering(emoji, CELL / 2, CELL / 2 + 2 + 2 * drop, 34)),
    square === board.goal && svg("rect", { ...inner, ...shine }),
  ];
}
