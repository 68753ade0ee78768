// Help with reading a card: its glossary words, its Hindi in Roman letters, and reading it aloud.

/** @import { Page } from "../page.js" */
/** @import { mountCard } from "../card/card.js" */
import { button, h } from "../shared/dom.js";
import { checkbox } from "../shared/fields.js";
import { createGlossary } from "./glossary.js";
import { createReadAloud } from "./read-aloud.js";
import { addRomanised } from "./romanised.js";

const SETTINGS = /** @type {const} */ ([
  ["readAloud", "learner.read-aloud"],
  ["romanised", "learner.romanised"],
  ["glossary", "learner.glossary"],
]);

/**
 * @param {Page} page
 * @param {ReturnType<typeof mountCard>} card
 * @returns {() => HTMLElement[]} its section of Settings
 */
export function mountLearner(page, card) {
  const { preferences } = page;
  const markGlossary = createGlossary(page);
  /** @type {ReturnType<typeof createReadAloud> | undefined} */
  let readAloud;

  card.rendered.on(({ body, words, turned }) => {
    const book = page.book();
    const romanised = preferences.get("romanised");
    // The glossary goes first, since romanising parts a phrase into its words.
    if (book && preferences.get("glossary")) markGlossary(body, book);
    if (book && romanised) addRomanised(body, book.romanised);
    const switchScript = () => {
      preferences.set("romanised", !romanised);
      /** @type {HTMLElement | null} */ (body.querySelector('[data-action="romanise"]'))?.focus();
    };
    readAloud ??= createReadAloud(page, body);
    const tools = body.querySelector(".card-tools");
    tools?.append(readAloud.toggle);
    if (body.querySelector('.prose[lang="hi"]')) {
      const attributes = { "data-action": "romanise", "aria-pressed": String(romanised) };
      tools?.append(
        button({ class: "button tool", ...attributes }, switchScript, words.t("learner.roman")),
      );
    }
    readAloud.resume(words, turned);
  });

  return () => {
    const { words } = page;
    const boxes = SETTINGS.map(([name, key]) =>
      checkbox(name, words.t(key), preferences.get(name), (on) => preferences.set(name, on))
    );
    const key = h("p", { class: "quiet" }, words.t("learner.key"));
    return [h("section", { id: "learner" }, h("h3", {}, words.t("learner.title")), boxes, key)];
  };
}
