// The dialog in which any life can be read, without touching the game on the table.

/** @import { Page } from "../page.js" */
/** @import { Life } from "../../app/session.js" */
import { outcomeOf } from "../../app/biography.js";
import { titleOfLife } from "../../text/account.js";
import { factsOf } from "../../text/languages.js";
import { createDialog } from "../shared/dialog.js";
import { button, h, refill } from "../shared/dom.js";
import { leaf } from "../shared/leaves.js";
import { accountLeaves } from "./account.js";

/** @type {{life: Life, shared: boolean}} */
let shown;
/** @type {ReturnType<typeof createDialog>} */
let dialog;

/**
 * @param {Page} page
 * @param {Life} life
 * @param {boolean} [shared] whether it came by a link
 */
export function viewLife(page, life, shared = false) {
  shown = { life, shared };
  if (!dialog) {
    const body = h("div", { class: "folio-body", tabindex: -1 });
    dialog = createDialog(page, "life", () => content(page, body));
    dialog.drawn.on(() => page.leavesDrawn.send({ body, words: page.words, turned: false }));
    page.preferences.watch(["romanised"], dialog.refresh);
  }
  dialog.open();
  // A link can be opened before the schools and their seals have arrived.
  if (document.readyState === "loading") page.arrival("pictures").then(dialog.refresh);
}

/**
 * @param {Page} page
 * @param {HTMLElement} body
 */
function content(page, body) {
  const { words, preferences } = page;
  const { life, shared } = shown;
  const ending = leaf(
    "ending",
    "",
    h("h3", {}, words.t(`end.${outcomeOf(life)}`)),
    shared && h("p", { class: "quiet" }, words.t("lives.shared")),
    shared &&
      h(
        "div",
        { class: "buttons" },
        button({ class: "button", "data-key": "own" }, dialog.close, words.t("lives.own-game")),
        // The page's own switch is behind the dialog, and the sender chose the language.
        words.other !== words.chosen && button(
          { class: "button", lang: words.other, "data-key": "language" },
          () => preferences.set("lang", words.other),
          factsOf(words.other).name,
        ),
      ),
  );
  ending.append(h("div", { class: "card-tools" }));
  refill(body, body, ending, accountLeaves(page, words, life, "dialog"));
  return {
    title: titleOfLife(words, life),
    body: [body],
  };
}
