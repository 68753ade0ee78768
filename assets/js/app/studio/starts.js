// What a draft may begin from, other than nothing.

/** @import { Book } from "../book.js" */
/** @import { Board, Game, Text } from "../../engine/types.js" */
/** @import { Draft, Kit } from "./draft.js" */
import { linkFrom } from "../../engine/table.js";
import { cardOf } from "../book.js";
import { resized, withRow } from "./draft.js";

/**
 * @param {Draft} blank
 * @param {Kit} kit
 * @returns {Draft}
 */
export function fromStarter(blank, { starter: { title, summary, squares, rows } }) {
  const { named, pick } = inOneLanguage(blank, title, summary);
  const read = (/** @type {unknown} */ part) =>
    typeof part === "object" ? pick(Object(part)) : part;
  return Object.entries(rows).reduce(
    (draft, [square, row]) =>
      withRow(
        draft,
        +square,
        Object.fromEntries(Object.entries(row).map(([name, part]) => [name, read(part)])),
      ),
    resized(named, squares),
  );
}

/**
 * Its squares, links, stories and pictures, as a plain race to the last square.
 * @param {Draft} blank
 * @param {Kit} kit
 * @param {{game: Game, board: Board, book: Book}} ours
 * @returns {Draft}
 */
export function fromBoard(blank, kit, { game, board, book }) {
  const { named, pick } = inOneLanguage(blank, game.title, null);
  const { squares, columns } = board;
  let draft = { ...named, squares, columns };
  for (let square = 1; square <= squares; square++) {
    const link = linkFrom(board, square);
    const { title, emoji, symbol } = board.faces[square] ?? {};
    const { lead, moment, question, quiz } = cardOf(book, board, String(square));
    draft = withRow(draft, square, {
      to: square < squares ? link?.to : undefined,
      title: pick(title ?? link?.name),
      story: `${pick(lead)} ${pick(moment)}`.trim(),
      question: pick(quiz?.ask ?? question),
      answer: pick(quiz?.answer),
      wrong: quiz?.wrong.map(pick),
      picture: Object.keys(kit.scenes).find((name) => kit.scenes[name]?.[0] === symbol) ?? symbol,
      emoji,
    });
  }
  return draft;
}

/**
 * The draft's own language if the game is in it, and otherwise the game's first.
 * @param {Draft} blank
 * @param {Text} title
 * @param {Text | null} summary
 */
function inOneLanguage(blank, title, summary) {
  const lang = blank.lang in title ? blank.lang : Object.keys(title)[0];
  const pick = (/** @type {Text | null | undefined} */ text) =>
    text?.[lang] ?? Object.values(text ?? {})[0] ?? "";
  return { named: { ...blank, lang, title: pick(title), summary: pick(summary) }, pick };
}
