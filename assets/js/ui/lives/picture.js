// The account of a life as one tall picture, like a painted scroll.

/** @import { Page } from "../page.js" */
/** @import { Life } from "../../app/lives.js" */
/** @import { Words } from "../../text/words.js" */
import { symbolImage } from "../../platform/gallery.js";
import { outcomeOf, stepsOf } from "../../app/biography.js";
import { sizeOf } from "../../drawing/layout.js";
import { PAINT } from "../../drawing/paint.js";
import { tellLife } from "../../text/account.js";
import { tellLeaning, tellRarity } from "../../text/verdicts.js";
import { h, penOf, plainText } from "../shared/dom.js";
import { leaningShown } from "./leaning.js";
import { fontOf, paintMap } from "./map.js";

const WIDTH = 1200;
const MARGIN = 110;
const MEASURE = WIDTH - 2 * MARGIN;
const SEAL = 110;
const { ink, pearl, red, lac, ochre } = PAINT;
const SOFT = "#5b4636";

/** @typedef {{height: number, paint?: (pen: CanvasRenderingContext2D, top: number) => void}} Band */

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @returns {Promise<boolean>} false if the browser could not make it
 */
export async function savePicture(page, words, life) {
  const bands = await bandsOf(page, words, life);
  const height = Math.ceil(bands.reduce((sum, band) => sum + band.height, 2 * MARGIN - 30));
  const canvas = h("canvas", { width: WIDTH, height });
  const pen = penOf(canvas);
  paintFrame(pen, height);
  let top = MARGIN - 20;
  for (const band of bands) {
    band.paint?.(pen, top);
    top += band.height;
  }
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) return false;
  const { game, seed } = life.session.table.setup;
  const href = URL.createObjectURL(blob);
  h("a", { href, download: `${game}-${seed}-${outcomeOf(life)}.png` }).click();
  // Some browsers ask where to save before they read it.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
  return true;
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @returns {Promise<Band[]>}
 */
async function bandsOf(page, words, life) {
  const { board, game } = life.session.table;
  const told = tellLife(words, life);
  const map = await paintMap(page, words, life, stepsOf(life), MEASURE / sizeOf(board).width);
  const rarity = await tellRarity(words, life);
  const write = writer(words);
  const tallies = told.tallies.map(({ label, value }, at, { length }) => {
    const middle = MARGIN + ((at + 0.5) * MEASURE) / length;
    return [write(value, 64, lac, middle), write(label, 28, SOFT, middle)];
  });
  return [
    write(told.title, 40, red),
    write(told.ending, 84, lac),
    { height: 16 },
    { height: map.height + 24, paint: (pen, top) => pen.drawImage(map, MARGIN, top) },
    {
      height: 136,
      paint: (pen, top) =>
        tallies.forEach((pair) => pair.forEach((band, at) => band.paint?.(pen, top + 82 * at))),
    },
    RULE,
    ...told.chapters.flatMap(({ heading, text }) => [
      write(heading, 30, red),
      write(text, 32, ink),
      { height: 22 },
    ]),
    ...(rarity ? [RULE, write(rarity.text, 32, lac), write(rarity.method, 22, SOFT)] : []),
    ...await leaningBands(page, words, life),
    RULE,
    write(words.pick(game.title), 34, red),
  ];
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @returns {Promise<Band[]>}
 */
async function leaningBands(page, words, life) {
  const shown = leaningShown(page, life);
  if (!shown?.leaning.leaned.length) return [];
  const { book, leaning } = shown;
  const write = writer(words);
  const schools = leaning.leaned.map(({ school }) => school);
  const seals = await Promise.all(schools.map((school) => symbolImage(`seal-${school}`, SEAL)));
  const [verdict, resistance] = tellLeaning(words, book, leaning);
  const ideas = schools.map((school) => plainText(words, book.codex[school].liberation));
  return [
    RULE,
    {
      height: seals.some(Boolean) ? SEAL + 12 : 0,
      paint: (pen, top) =>
        seals.forEach((seal, at) =>
          seal && pen.drawImage(seal, WIDTH / 2 + (at - seals.length / 2) * (SEAL + 20) + 10, top)
        ),
    },
    write(verdict, 42, lac),
    write(resistance, 30, SOFT),
    { height: 18 },
    ...(ideas.length === 1 && ideas[0]
      ? [
        write(
          words.t("lives.liberation-in", { school: words.pick(book.codex[schools[0]].name) }),
          30,
          red,
        ),
        write(ideas[0], 32, ink),
      ]
      : []),
  ];
}

/** @param {Words} words */
function writer({ lang }) {
  const ruler = penOf(h("canvas"));
  /**
   * @param {string} text
   * @param {number} size
   * @param {string} colour
   * @param {number} [middle]
   * @returns {Band} the text, centred and broken into lines
   */
  return (text, size, colour, middle = WIDTH / 2) => {
    const font = ruler.font = fontOf(size);
    const leading = size * (lang === "hi" ? 1.6 : 1.4);
    /** @type {string[]} */
    const lines = [];
    // Lines of even length, so that none is left with a single word.
    const whole = ruler.measureText(text).width;
    const room = Math.min(MEASURE, whole / Math.ceil(whole / MEASURE) + 3 * size);
    for (const word of text.trim().split(/\s+/)) {
      const longer = `${lines[lines.length - 1]} ${word}`;
      if (lines.length && ruler.measureText(longer).width <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return {
      height: lines.length * leading,
      paint(pen, top) {
        Object.assign(pen, { font, fillStyle: colour, textAlign: "center" });
        lines.forEach((line, at) => pen.fillText(line, middle, top + size + at * leading, MEASURE));
      },
    };
  };
}

/** @type {Band} */
const RULE = {
  height: 70,
  paint(pen, top) {
    pen.fillStyle = ochre;
    for (const left of [MARGIN, WIDTH / 2 + 60]) pen.fillRect(left, top + 34, MEASURE / 2 - 60, 2);
    pen.fillStyle = red;
    for (const [across, size] of [[-32, 7], [0, 13], [32, 7]]) {
      const [x, y] = [WIDTH / 2 + across, top + 35];
      pen.fill(new Path2D(`M${x - size} ${y}l${size} ${-size} ${size} ${size} ${-size} ${size}z`));
    }
  },
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} height
 */
function paintFrame(pen, height) {
  const rings = { 0: lac, 22: ochre, 30: ink, 32: pearl, 44: red, 46: pearl };
  for (const [written, colour] of Object.entries(rings)) {
    const inset = Number(written);
    pen.fillStyle = colour;
    pen.fillRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  }
}
