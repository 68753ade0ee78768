// Finds glossary words in prose as moksha_build/mentions.py does: whole names, in any letter case.

/** @import { Entry } from "../app/book.js" */
/** @import { Language } from "../engine/types.js" */

const WORD = /[\p{L}\p{N}_\u0900-\u0963\u200c\u200d]+/gu;

export class Glossary {
  /** @type {Map<string, {id: string, words: string[]}[]>} The longest names come first. */
  #byFirstWord = new Map();

  /**
   * @param {Record<string, Entry>} codex
   * @param {Language} lang
   */
  constructor(codex, lang) {
    for (const [id, { kind, name, aliases }] of Object.entries(codex)) {
      if (kind !== "words") continue;
      for (const form of [name[lang] ?? "", ...aliases?.[lang] ?? []]) {
        const words = form.toLowerCase().match(WORD);
        if (!words) continue;
        const names = [...this.#byFirstWord.get(words[0]) ?? [], { id, words }];
        this.#byFirstWord.set(words[0], names.sort((a, b) => b.words.length - a.words.length));
      }
    }
  }

  /**
   * @param {string} text
   * @returns {{id: string, start: number, end: number}[]} in order, and never overlapping
   */
  find(text) {
    const words = [...text.matchAll(WORD)];
    const found = [];
    for (let at = 0; at < words.length; at++) {
      const start = words[at].index;
      const name = this.#byFirstWord.get(words[at][0].toLowerCase())?.find((each) =>
        each.words.every((word, by) => word === words[at + by]?.[0].toLowerCase())
      );
      if (!name) continue;
      at += name.words.length - 1;
      found.push({ id: name.id, start, end: words[at].index + words[at][0].length });
    }
    return found;
  }
}
