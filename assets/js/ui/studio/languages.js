// Choosing the language that a game is written in.

/** @import { Draft } from "../../app/studio/draft.js" */
/** @import { Studio } from "./context.js" */
import { controlsOf, factsOf, offeredLanguages } from "../../text/languages.js";
import { h } from "../shared/dom.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/**
 * With buttons in that language if the page has them, and otherwise in those that it had.
 * @param {Draft} draft
 * @param {string} lang
 * @returns {Draft}
 */
export function inLanguage(draft, lang) {
  return { ...draft, lang, controls: controlsOf(lang, controlsOf(draft.controls)) };
}

/**
 * The page's own languages, and then every one that the browser can name by two letters.
 * @param {Studio} studio
 * @param {string} name
 * @param {string} chosen
 * @param {(tag: string) => void} choose
 */
export function languageMenu({ words }, name, chosen, choose) {
  const names = new Intl.DisplayNames(words.lang, { type: "language", fallback: "none" });
  const own = [...new Set([...offeredLanguages(), chosen])];
  const { compare } = new Intl.Collator(words.lang);
  const others = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((tag) =>
      !own.includes(tag) && names.of(tag) && Intl.getCanonicalLocales(tag)[0] === tag
    )
    .map((tag) => h("option", { value: tag }, names.of(tag)))
    .sort((a, b) => compare(a.text, b.text));
  const menu = h(
    "select",
    { name, "data-key": name },
    own.map((tag) =>
      h("option", { value: tag, lang: tag, selected: tag === chosen }, factsOf(tag).name)
    ),
    h("optgroup", { label: words.t("studio.other-languages") }, others),
  );
  menu.addEventListener("change", () => choose(menu.value));
  return menu;
}
