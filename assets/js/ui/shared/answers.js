// What can be chosen now, in the order of the number keys and of a clicker's mark.

/** @import { Page } from "../page.js" */
import { prospectsOf } from "../../app/turn.js";
import { chooseOffer } from "./controls.js";

/**
 * @param {Page} page
 * @returns {{index: number, take: () => void}[]} `index` is the `data-die` of its control
 */
export function answersOnShow(page) {
  const { ready, session } = page.controller;
  if (!ready) return [];
  const answers = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("#quiz [data-die]")
  );
  return [
    ...[...answers].map((answer, index) => ({ index, take: () => answer.click() })),
    ...prospectsOf(session).map(({ index }) => ({ index, take: () => chooseOffer(page, index) })),
  ];
}
