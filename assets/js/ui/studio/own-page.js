// A draft as a page of its own: this page's code, less the studio, with that one game and its one language.

/** @import { Draft } from "../../app/studio/draft.js" */
/** @import { Text } from "../../engine/types.js" */
/** @import { Host } from "./context.js" */
import { bookOf, catalogueOf, sceneOf } from "../../app/studio/compile.js";
import { rowsOf, tidy } from "../../app/studio/draft.js";
import { linesReached } from "../../platform/pictures.js";
import { filledShell, photoLine } from "../../platform/studio/saved-game.js";
import { controlsOf, factsOf } from "../../text/languages.js";

/** The frame around a card's picture. */
const EMBLEMS = ["arch"];

/**
 * @param {Host} host
 * @param {Draft} draft
 */
export async function dataOf({ page, core, kit }, draft) {
  const { lang } = draft;
  const { original, facts } = core.languages;
  const controls = controlsOf(draft.controls);
  const words = page.words.in(controls);
  const title = tidy(draft.title) || words.t("studio.untitled");
  const named = { ...draft, title };
  const description = tidy(draft.summary) || title;
  const site = { "site.title": { [lang]: title }, "site.description": { [lang]: description } };
  const known = Object.entries(facts).filter(([tag]) => [lang, controls, original].includes(tag));
  const book = bookOf(named, kit, await page.bookWhenReady());
  for (const card of Object.values(book.cards[kit.board.id] ?? {})) {
    if (card?.description) card.description = inOnly(lang, card.description);
  }
  const strings = Object.entries(core.strings).filter(([key]) => !key.startsWith("studio."))
    .map(([key, text]) => [key, inOnly(controls, text)]);
  return {
    core: {
      ...catalogueOf(named, kit),
      languages: {
        offered: [lang],
        controls: { [lang]: controls },
        original,
        facts: Object.fromEntries(known),
      },
      strings: { ...Object.fromEntries(strings), ...site },
    },
    book,
    words: { lang: controls, "site.title": title, "site.description": description },
  };
}

/**
 * @param {Host} host
 * @param {Draft} draft
 * @param {Map<string, string>} photos
 */
export async function pageOf(host, draft, photos) {
  const { page, kit } = host;
  const { core, book, words } = await dataOf(host, draft);
  const lent = rowsOf(draft).flatMap(([, { picture }]) => sceneOf(kit, picture)?.[0] ?? []);
  const pictures = [
    ...linesReached([...EMBLEMS, ...lent]),
    ...[...photos].map(([name, address]) => photoLine(name, address)),
  ];
  const { direction, script: alphabet } = factsOf(words.lang);
  const messages = [...kit.shell.matchAll(/@@([a-z]+\.[\w-]+)@@/g)]
    .map(([, key]) => [key, page.words.in(words.lang).t(key)]);
  return filledShell(kit.shell, {
    words: { ...Object.fromEntries(messages), ...words, direction, alphabet },
    data: { core: { ...core, handedOut: true }, book, project: draft },
    own: { pictures: pictures.join("\n") },
  });
}

/**
 * @param {string} lang
 * @param {Text} text
 * @returns {Text} in that language, or else in its first
 */
function inOnly(lang, text) {
  return lang in text
    ? { [lang]: text[lang] }
    : Object.fromEntries(Object.entries(text).slice(0, 1));
}
