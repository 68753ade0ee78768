// The card's heading: its number and place, the choice of its language, and Close.

/** @import { Page } from "../page.js" */
/** @import { Language } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Folio } from "./card.js" */
import { factsOf } from "../../text/languages.js";
import { button, fill, h, setLanguage, symbol } from "../shared/dom.js";

/**
 * @param {Page} page
 * @param {(lang: Language) => void} choose
 */
export function createHead({ controller, reader, preferences }, choose) {
  const medallion = h("span", { class: "medallion" });
  const whence = h("p", { class: "whence" });
  const toggle = h("div", { class: "toggle", role: "group" });
  let listed = "";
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
    const written = controller.session.table.game.languages;
    const languages = [...new Set([...written, preferences.get("lang")])];
    if (written.length === 1) toggle.remove();
    else if (!toggle.parentNode) closer.before(toggle);
    if (listed !== languages.join()) fill(toggle, languages.map(choice));
    listed = languages.join();
    setLanguage(element, words.lang);
    toggle.setAttribute("aria-label", words.t("card.language"));
    closer.setAttribute("aria-label", words.t("card.close"));
    for (const each of toggle.querySelectorAll("button")) {
      each.setAttribute("aria-pressed", String(each.lang === words.chosen));
    }
  }

  /** @param {Language} lang */
  function choice(lang) {
    return button({ lang, "data-card-lang": lang }, () => choose(lang), factsOf(lang).name);
  }
  return { element, show };
}
