// Reads the pictures' SVG in a worker, which has no DOMParser. The build wrote every character of
// it, from the vocabulary in moksha_build/art/vocabulary.py, so there are no entities or text.

/** @typedef {Record<string, string | undefined>} Attributes */
/** @typedef {{name: string, attributes: Attributes, children: Drawn[]}} Drawn */
/** @typedef {Map<string, Drawn>} Drawings by reference, such as "#sq-36" */

const TAG = /<(\/?)(\w+)([^>]*?)(\/?)>/g;
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;
const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;

/**
 * @param {string} markup
 * @returns {Drawings}
 */
export function readDrawings(markup) {
  const drawings = new Map();
  /** @type {Drawn[]} */
  const open = [];
  for (const [, closing, name, written, empty] of markup.matchAll(TAG)) {
    if (closing) {
      open.pop();
      continue;
    }
    const attributes = Object.fromEntries([...written.matchAll(ATTRIBUTE)].map((a) => a.slice(1)));
    const drawn = { name, attributes, children: [] };
    if (attributes.id) drawings.set(`#${attributes.id}`, drawn);
    open.at(-1)?.children.push(drawn);
    if (!empty) open.push(drawn);
  }
  return drawings;
}

/** @param {string} [list] */
export function numbersIn(list = "") {
  return list.match(NUMBER)?.map(Number) ?? [];
}
