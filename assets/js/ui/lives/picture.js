// A life as one card to share: its ending's painting, a line, its path and its tallies.

/** @import { Page } from "../page.js" */
/** @import { Life } from "../../app/session.js" */
/** @import { Words } from "../../text/words.js" */
import { outcomeOf, stepsOf } from "../../app/biography.js";
import { drawBorder } from "../../drawing/border.js";
import { sizeOf } from "../../drawing/layout.js";
import { PAINT, picture } from "../../drawing/paint.js";
import { loadPicture } from "../../platform/pictures.js";
import { tellLife } from "../../text/account.js";
import { farewellOf } from "../../text/farewell.js";
import { h, onward, penOf } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { fontOf, imageOf, paintMap } from "./map.js";
import { paintingOf } from "./moment.js";

/** The card is a board of 6 squares by 8, so that it has the board's own border. */
const FRAME = { columns: 6, squares: 48, cells: undefined };
const [WIDTH, HEIGHT] = [1100, 1430];
const PAINTING = { x: 220, y: 110, side: 660 };
const MAP = { x: 110, y: 1060, side: 270 };
const MEASURE = WIDTH - 220;
const { pearl, lac, ochre, indigo, ink } = PAINT;

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @returns {Promise<HTMLElement[] | null>} what to tell the player; null if it could not be made
 */
export async function savePicture(page, words, life) {
  const { board, game, setup } = life.session.table;
  const frame = { ...board, ...FRAME, crown: undefined };
  const [shape, size] = [sizeOf(frame), sizeOf(board)];
  const symbol = board.faces[paintingOf(life)]?.symbol;
  const [border, painting, map] = await Promise.all([
    imageOf(picture(shape.width, shape.height, drawBorder(frame)), WIDTH, HEIGHT),
    symbol ? loadPicture(symbol, PAINTING.side) : null,
    paintMap(page, words, life, stepsOf(life), PAINTING.side / Math.max(size.width, size.height)),
  ]);
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
  const pen = penOf(canvas);
  if (border) pen.drawImage(border, 0, 0);
  pen.fillStyle = outcomeOf(life) === "fall" ? indigo : lac;
  pen.fillRect(55, 55, WIDTH - 110, HEIGHT - 110);
  mount(pen, painting ?? map, PAINTING);
  if (painting) mount(pen, map, MAP);

  const { name, heading, line } = farewellOf(words, life);
  write(pen, [name, heading].filter(Boolean).join(" · "), 76, ochre, WIDTH / 2, 875);
  write(pen, line, 36, pearl, WIDTH / 2, 945);
  const left = painting ? MAP.x + MAP.side + 20 : MAP.x;
  const across = WIDTH - MAP.x - left;
  tellLife(words, life).tallies.slice(0, 4).forEach(({ label, value }, at, { length }) => {
    const middle = left + ((at + 0.5) * across) / length;
    write(pen, value, 72, ochre, middle, 1160);
    write(pen, label, 28, pearl, middle, 1208);
  });
  write(pen, words.pick(game.title), 44, pearl, left + across / 2, 1312);

  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return blob && download(words, `${setup.game}-${setup.seed}-${outcomeOf(life)}.png`, blob);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLImageElement | HTMLCanvasElement} image
 * @param {typeof PAINTING} place
 */
function mount(pen, image, { x, y, side }) {
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const left = x + (side - width) / 2;
  for (const [rim, colour] of /** @type {const} */ ([[side / 50, ochre], [side / 160, ink]])) {
    pen.fillStyle = colour;
    pen.fillRect(left - rim, y - rim, width + 2 * rim, height + 2 * rim);
  }
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, left, y, width, height);
}

/**
 * Centred, and in two even lines if it is long.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} size
 * @param {string} colour
 * @param {number} middle
 * @param {number} baseline
 */
function write(pen, text, size, colour, middle, baseline) {
  Object.assign(pen, { font: fontOf(size), fillStyle: colour, textAlign: "center" });
  pen.direction = onward() > 0 ? "ltr" : "rtl";
  const breaks = size < 40 && pen.measureText(text).width > MEASURE;
  const half = breaks ? text.indexOf(" ", text.length / 2 - 3) : -1;
  const lines = half < 0 ? [text] : [text.slice(0, half), text.slice(half + 1)];
  lines.forEach((line, at) => pen.fillText(line, middle, baseline + at * size * 1.5, MEASURE));
}
