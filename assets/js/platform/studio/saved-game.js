// A game's file: this page's own code around another game's data. Opening one only searches its
// text, so nothing in it runs, and none of its markup is used again.

/** @import { Kit } from "../../app/studio/draft.js" */
import { readDraft, Refusal } from "../../app/studio/draft.js";
import { isRedrawn } from "./photos.js";

const PROJECT = /id="project">(\{[^<]*)<\/script>/;
const PHOTO =
  /<symbol id="(photo-\w+)"[^<>]*><image [^<>]*?href="(data:image\/jpeg;base64,[\w+/=]+)"/g;

/**
 * @param {string} shell
 * @param {object} parts
 * @param {Record<string, string>} parts.words shown as text
 * @param {Record<string, unknown>} parts.data
 * @param {Record<string, string>} parts.own markup of our own making; any other hole is this page's part of that id
 */
export function filledShell(shell, { words, data, own }) {
  return shell.replace(/@@([\w.-]+)@@/g, (_, name) => {
    if (name in words) return words[name].replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
    if (name in data) return JSON.stringify(data[name]).replaceAll("<", "\\u003c");
    return own[name] ?? document.getElementById(name)?.textContent ?? "";
  });
}

/**
 * @param {string} name
 * @param {string} address
 */
export function photoLine(name, address) {
  return `<symbol id="${name}" viewBox="0 0 240 240"><image width="240" height="240" href="${address}"/></symbol>`;
}

/**
 * @param {Blob} file
 * @param {Kit["limits"]} limits
 * @throws {Refusal}
 */
export async function readSavedGame(file, limits) {
  if (file.size > limits.gameBytes) {
    throw new Refusal("studio.file-heavy", { megabytes: limits.gameBytes / 1e6 });
  }
  const text = await file.text().catch(() => "");
  const [, project] = PROJECT.exec(text) ?? [];
  if (!project) throw new Refusal("studio.not-a-game");
  const draft = readDraft(await new Response(project).json().catch(() => null), limits);
  const wanted = new Set(Object.values(draft.rows).map(({ picture }) => picture));
  /** @type {Map<string, string>} */
  const photos = new Map();
  for (const [, name, address] of text.matchAll(PHOTO)) {
    if (wanted.delete(name) && await isRedrawn(address, limits)) photos.set(name, address);
  }
  return { draft, photos };
}
