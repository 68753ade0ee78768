// A game's rules in words. Each rule gives its own sentences, so they are true of any board.

/** @import { Sentence, Table } from "../engine/types.js" */
/** @import { Words } from "./words.js" */
import { sentencesOf } from "../engine/table.js";

/**
 * @param {Words} words
 * @param {Table} table
 * @param {boolean} [printed]
 */
export function rulesOf(words, table, printed = false) {
  return sentencesOf(table).filter(({ onPaper }) => printed || !onPaper)
    .map((sentence) => ruleLine(words, sentence));
}

/**
 * @param {Words} words
 * @param {Sentence} sentence
 */
export function ruleLine(words, { key, values = {} }) {
  const written = Object.entries(values).map((
    [name, value],
  ) => [name, Array.isArray(value) ? words.number(value.join(", ")) : value]);
  return words.t(key, Object.fromEntries(written));
}
