// Links to Codex entries and to cards, and the schools' seals.

/** @import { Page } from "../page.js" */
/** @import { Leaf } from "../../app/address.js" */
/** @import { Entry } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "./dom.js" */
import { writeFragment } from "../../app/address.js";
import { h, named, pictureImage } from "./dom.js";

/**
 * @param {Page} page
 * @param {Leaf} leaf
 * @param {Child[]} children
 */
export function leafLink({ reader }, leaf, ...children) {
  const href = writeFragment(leaf);
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    reader.open(leaf);
  };
  return h("a", { href, onclick, "data-key": href }, children);
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @param {Entry} entry
 */
export function entryLink(page, words, id, entry) {
  return leafLink(page, { kind: "entry", id }, sealOf(id), named(words, entry.name));
}

/** @param {string} school */
export function sealOf(school) {
  return pictureImage("seal", `seal-${school}`);
}
