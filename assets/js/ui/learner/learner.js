// Help with reading a card: its glossary words, its Hindi in Roman letters, and reading it aloud.

/** @import { Page } from "../page.js" */
import { factsOf, offeredLanguages } from "../../text/languages.js";
import { iosMode } from "../../platform/device.js";
import { unlockSpeech } from "../../platform/speech.js";
import { button, h } from "../shared/dom.js";
import { checkbox } from "../shared/fields.js";
import { createGlossary } from "./glossary.js";
import { createReadAloud } from "./read-aloud.js";
import { addRomanised, romanisedLanguageOf } from "./romanised.js";
import { textNodes } from "./text-nodes.js";

const SETTINGS = /** @type {const} */ ([
  ["readAloud", "learner.read-aloud"],
  ["romanised", "learner.romanised"],
  ["glossary", "learner.glossary"],
]);

/**
 * @param {Page} page
 * @returns {() => HTMLElement[]} its section of Settings
 */
export function mountLearner(page) {
  const { preferences } = page;
  const markGlossary = createGlossary(page);
  /** @type {Map<HTMLElement, ReturnType<typeof createReadAloud>>} For the card, and for an account. */
  const voices = new Map();

  const unlocked = new AbortController();
  const unlock = () => {
    if (!iosMode() || !preferences.get("readAloud")) return;
    unlockSpeech();
    unlocked.abort();
  };
  addEventListener("click", unlock, { capture: true, signal: unlocked.signal });

  page.leavesDrawn.on(({ body, words, turned }) => {
    const book = page.book();
    const romanised = preferences.get("romanised");
    // The glossary goes first, since romanising parts a phrase into its words.
    if (book && preferences.get("glossary")) markGlossary(body, book);
    if (book && romanised) addRomanised(body, book.romanised);
    const switchScript = () => {
      preferences.set("romanised", !romanised);
      /** @type {HTMLElement | null} */ (body.querySelector('[data-action="romanise"]'))?.focus();
    };
    const readAloud = voices.get(body) ?? createReadAloud(page, body);
    voices.set(body, readAloud);
    const tools = body.querySelector(".card-tools");
    tools?.append(readAloud.toggle);
    if ([...body.querySelectorAll(".prose")].flatMap(textNodes).some(romanisedLanguageOf)) {
      const attributes = {
        lang: page.words.lang,
        "data-action": "romanise",
        "aria-pressed": String(romanised),
      };
      tools?.append(
        button(
          { class: "button tool", ...attributes },
          switchScript,
          page.words.t("learner.roman"),
        ),
      );
    }
    readAloud.resume(words, turned);
  });

  return () => {
    const { words } = page;
    const romanises = offeredLanguages().some((tag) => factsOf(tag).romanise);
    const boxes = SETTINGS.filter(([name]) => romanises || name !== "romanised").map((
      [name, key],
    ) => checkbox(name, words.t(key), preferences.get(name), (on) => preferences.set(name, on)));
    const key = romanises && h("p", { class: "quiet" }, words.t("learner.key"));
    return [h("section", { id: "learner" }, h("h3", {}, words.t("learner.title")), boxes, key)];
  };
}
