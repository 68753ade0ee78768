// Where the sentences of a passage begin and end.

// A stop ends a sentence only before a space, so "6.8.7" is whole. A danda or a new line always does.
const END = /(?:[.!?…]+["'”’)\]]*(?=\s)|[।॥\u06d4\u061f\u3002\uff01\uff1f]+["'”’)\]]*|\n)\s*/g;
const ABBREVIATION = /(?:^|[\s(.])(?:[A-HJ-Z]|Dr|Mrs?|St|cf|ch|ed|pp?|tr|vol|डॉ|पं)\.\s*$/;

/**
 * @param {string} text
 * @returns {[number, number][]} each one's start and end, without the space around it
 */
export function sentencesIn(text) {
  /** @type {[number, number][]} */
  const spans = [];
  let start = text.length - text.trimStart().length;
  const close = (/** @type {number} */ end) => {
    const sentence = text.slice(start, end).trimEnd();
    if (/[\p{L}\p{N}]/u.test(sentence)) spans.push([start, start + sentence.length]);
    start = end;
  };
  for (const stop of text.matchAll(END)) {
    const end = stop.index + stop[0].length;
    // “Why?” he asks.
    const goesOn = /[a-z]/.test(text[end] ?? "");
    const ends = !goesOn && !ABBREVIATION.test(text.slice(start, end));
    if (ends || stop[0].includes("\n")) close(end);
  }
  close(text.length);
  return spans;
}

/**
 * English voices spell out or skip the letters of a Sanskrit word that carry accents.
 * @param {string} text
 */
export function withoutAccents(text) {
  return text.replace(/[śṣ]/gi, "sh").replace(/ṛ/gi, "ri").normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "").normalize();
}
