// A life's path on a small board: the squares where it stopped are painted, and the rest left pale.

/** @import { Page } from "../page.js" */
/** @import { Step } from "../../app/biography.js" */
/** @import { Life } from "../../app/session.js" */
/** @import { Board } from "../../engine/types.js" */
/** @import { Atlas } from "../../platform/atlas.js" */
/** @import { Words } from "../../text/words.js" */
import { drawBorder } from "../../drawing/border.js";
import { CELL, cellOf, groundOf, onCloth, sizeOf } from "../../drawing/layout.js";
import { drawLink, drawLinks } from "../../drawing/links.js";
import { line, PAINT, picture } from "../../drawing/paint.js";
import { drawToken } from "../../drawing/pieces.js";
import { atlasOf } from "../../platform/atlas.js";
import { h, penOf } from "../shared/dom.js";

const { ink, pearl, lac, ochre } = PAINT;

/**
 * @param {Step[]} steps
 * @returns {number[]} every square stopped on, in order
 */
export function stopsOf(steps) {
  return steps.flatMap(({ kind, landed, to }) =>
    kind === "moved" || kind === "placed" ? [...new Set([landed ?? to, to])].filter(Boolean) : []
  );
}

/**
 * A canvas, so that the screen, the paper and the saved picture all show the same thing.
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @param {Step[]} steps as many as are to be shown
 * @param {number} scale pixels to a unit of the drawings
 */
export async function paintMap(page, words, life, steps, scale) {
  const { board, start } = life.session.table;
  const { width, height } = sizeOf(board);
  const [atlas, border, links, token] = await Promise.all([
    atlasOf(board.id),
    imageOf(picture(width, height, drawBorder(board)), width * scale, height * scale),
    imageOf(picture(width, height, linksOf(page, life, steps)), width * scale, height * scale),
    imageOf(drawToken(life.player), CELL * scale, CELL * scale),
    document.fonts.ready,
  ]);
  const canvas = h("canvas", { width: width * scale, height: height * scale });
  const pen = penOf(canvas);
  const corner = (/** @type {number} */ square) => onCloth(cellOf(board, square));
  const stops = new Set(stopsOf(steps));
  pen.scale(scale, scale);
  if (border) pen.drawImage(border, 0, 0, width, height);
  paintGround(pen, board);
  paintThread(pen, board, steps);
  for (const square of stops) paintStop(pen, board, square, atlas);
  if (links) pen.drawImage(links, 0, 0, width, height);
  pen.font = fontOf(21);
  pen.textAlign = "center";
  for (const square of new Set([...stops, board.goal])) {
    const [x, y] = corner(square);
    const number = words.number(square);
    const across = pen.measureText(number).width + 8;
    pen.fillStyle = square === board.goal ? ochre : pearl;
    pen.fillRect(x + 2, y + 2, across, 22);
    pen.fillStyle = ink;
    pen.fillText(number, x + 2 + across / 2, y + 20);
  }
  const rest = steps[steps.length - 1]?.to ?? start;
  if (token && rest) pen.drawImage(token, corner(rest)[0] + 26, corner(rest)[1] + 26, 48, 48);
  return canvas;
}

/**
 * @param {Page} page
 * @param {Life} life
 * @param {Step[]} steps
 */
function linksOf({ preferences }, { session: { table: { board, game } } }, steps) {
  const falls = game.falls === "arrows" && preferences.get("snakes") ? "snakes" : game.falls;
  const taken = new Set(steps.flatMap(({ link }) => link ?? []));
  const fell = steps.some(({ events }) =>
    events.some((event) => event.type === "ended" && event.ending === "fall")
  );
  return [...taken].map((link) => drawLink(board, link, falls)).join("") +
    drawLinks({ ...board, ladders: [], snakes: [] }, falls, fell);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Board} board
 */
function paintGround(pen, board) {
  for (let square = 1; square <= board.squares; square++) {
    const [x, y] = onCloth(cellOf(board, square));
    pen.fillStyle = pearl;
    pen.fillRect(x - 0.5, y - 0.5, CELL + 1, CELL + 1);
    pen.globalAlpha = 0.3;
    pen.fillStyle = groundOf(board, square);
    pen.fillRect(x + 1, y + 1, CELL - 2, CELL - 2);
    pen.globalAlpha = 1;
  }
  const [x, y] = onCloth(cellOf(board, board.goal));
  for (const [radius, colour] of /** @type {const} */ ([[24, ochre], [17, pearl], [10, ochre]])) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x + CELL / 2, y + CELL / 2, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * The squares walked over, as a string of beads.
 * @param {CanvasRenderingContext2D} pen
 * @param {Board} board
 * @param {Step[]} steps
 */
function paintThread(pen, board, steps) {
  const middle = (/** @type {number} */ square) => {
    const [column, row] = cellOf(board, square);
    return onCloth([column + 0.5, row + 0.5]);
  };
  const walks = steps.map(({ from, path }) => [from, ...path].filter(Boolean).map(middle))
    .filter((points) => points.length > 1);
  const beads = new Path2D(walks.flat().map((point) => `${line([point])}h.1`).join(""));
  const strokes = /** @type {const} */ ([
    [new Path2D(walks.map(line).join("")), lac, 4],
    [beads, lac, 16],
    [beads, ochre, 9],
  ]);
  pen.lineCap = pen.lineJoin = "round";
  for (const [shape, colour, width] of strokes) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(shape);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Board} board
 * @param {number} square
 * @param {Atlas | null} atlas
 */
function paintStop(pen, board, square, atlas) {
  const [x, y] = onCloth(cellOf(board, square));
  const { symbol, cell = 0, emoji = "" } = board.faces[square] ?? {};
  const inner = /** @type {const} */ ([x + 2, y + 2, CELL - 4, CELL - 4]);
  pen.fillStyle = groundOf(board, square);
  pen.fillRect(...inner);
  if (atlas && symbol) {
    atlas.draw(pen, cell, x + 2, y + 2, CELL - 4);
  } else {
    pen.font = fontOf(36);
    pen.fillStyle = ink;
    pen.fillText(emoji, x + 18, y + 60);
  }
  pen.strokeStyle = lac;
  pen.lineWidth = 2;
  pen.strokeRect(...inner);
}

/**
 * @param {string} svg one of our drawings, which Firefox will only paint if it is given a size
 * @param {number} width
 * @param {number} height
 */
export function imageOf(svg, width, height) {
  const sized = svg.replace("<svg ", `<svg width="${width}" height="${height}" `);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  return image.decode().then(() => image, () => null);
}

/** @param {number} size */
export function fontOf(size) {
  return `${size}px ${getComputedStyle(document.documentElement).fontFamily}`;
}
