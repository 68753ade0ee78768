// The card's heading: its number and place, the choice of its language, and Close.

/** @import { Page } from "../page.js" */
/** @import { Language } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Folio } from "./card.js" */
import { LANGUAGE_NAMES } from "../../text/words.js";
import { button, fill, h, symbol } from "../shared/dom.js";

/**
 * @param {Page} page
 * @param {(lang: Language) => void} choose
 */
export function createHead({ controller, reader }, choose) {
  const medallion = h("span", { class: "medallion" });
  const whence = h("p", { class: "whence" });
  const languages = /** @type {const} */ (["en", "hi"]).map((lang) =>
    button({ lang, "data-card-lang": lang }, () => choose(lang), LANGUAGE_NAMES[lang])
  );
  const toggle = h("div", { class: "toggle", role: "group" }, languages);
  const closer = button(
    { class: "icon-button", "data-action": "close" },
    () => reader.close(),
    symbol("icon", "i-close"),
  );
  const element = h("div", { class: "leaf folio-head" }, medallion, whence, closer);

  /**
   * @param {Folio} folio
   * @param {Words} words
   */
  function show({ badge, heading }, words) {
    fill(medallion, badge);
    fill(whence, heading.map((line) => h("span", {}, line, " ")));
    if (controller.session.table.game.languages.length === 1) toggle.remove();
    else if (!toggle.parentNode) closer.before(toggle);
    if (element.lang === words.lang) return;
    element.lang = words.lang;
    toggle.setAttribute("aria-label", words.t("card.language"));
    closer.setAttribute("aria-label", words.t("card.close"));
    for (const each of languages) {
      each.setAttribute("aria-pressed", String(each.lang === words.lang));
    }
  }
  return { element, show };
}
