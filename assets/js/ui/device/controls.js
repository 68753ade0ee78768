// The buttons of these sections, and the line that says how their work went.

import { button, fill, h } from "../shared/dom.js";

/**
 * @param {string} action
 * @param {string} label
 * @param {() => unknown} press
 */
export function actionButton(action, label, press) {
  return button({ class: "button", "data-action": action, "data-key": action }, press, label);
}

/** The page's notices lie behind the dialog, so how the work went is said beside its button. */
export function createOutcome() {
  const element = h("div", { class: "outcome", role: "status" });
  return {
    /** Empty, as a dialog drawn afresh should find it. */
    cleared() {
      fill(element);
      return element;
    },
    /**
     * @param {"done" | "failed"} kind
     * @param {(string | false | HTMLElement)[]} sentences
     */
    say(kind, ...sentences) {
      element.dataset.outcome = kind;
      fill(
        element,
        sentences.map((sentence) => typeof sentence === "string" ? h("p", {}, sentence) : sentence),
      );
      element.scrollIntoView({ block: "nearest" });
    },
  };
}
