// Handing the player a file. No browser says whether a download arrived, and one inside another app
// may drop it, so we claim only to have asked, and offer the share sheet where there is one.

/** @import { Words } from "../../text/words.js" */
import { saveFile } from "../../platform/files.js";
import { button, h } from "./dom.js";

/**
 * @param {Words} words
 * @param {string} name
 * @param {Blob} contents
 * @returns {HTMLElement[]} what to tell the player
 */
export function download(words, name, contents) {
  saveFile(name, contents);
  const files = [new File([contents], name, { type: contents.type })];
  const share = () => navigator.share({ files }).catch(() => {});
  const told = h("p", {}, words.t("device.asked", { file: name }));
  if (!navigator.canShare?.({ files })) return [told];
  return [
    told,
    button({ class: "button", "data-action": "share-file" }, share, words.t("device.share-file")),
  ];
}
