// Draws the first screen: the board, the players and Roll. On a slow link this is played while
// main.js, which wires all the rest, is still on its way.

/** @import { Page } from "./ui/page.js" */
import { readQuery } from "./app/address.js";
import { gameOfChoices } from "./app/births.js";
import { Collection } from "./app/collection.js";
import { Games } from "./app/games.js";
import { Preferences } from "./app/preferences.js";
import { Reader } from "./app/reader.js";
import { Signal } from "./app/signal.js";
import { Archive } from "./app/stored/archive.js";
import { migrate } from "./app/stored/format-1.js";
import { addMessages, arrival, bookWhenReady, readBook, readCore } from "./platform/payload.js";
import { openStore } from "./platform/storage.js";
import { freshSeed } from "./rng.js";
import { useLanguages } from "./text/languages.js";
import { Words } from "./text/words.js";
import { mountBoard } from "./ui/board/board.js";
import { mountDock } from "./ui/turn/dock.js";
import { mountLanguages } from "./ui/languages.js";
import { mountLog } from "./ui/log.js";
import { announce, createNotices } from "./ui/notices.js";
import { mountPlayers } from "./ui/players.js";
import { afterPaint } from "./ui/shared/motion.js";
import { mountShell } from "./ui/shell.js";

export const core = readCore();
const { strings, languages, ...catalogue } = core;
useLanguages(languages);
const query = readQuery(
  location.search,
  catalogue.games.map(({ id }) => id),
  Boolean(gameOfChoices(catalogue)),
  languages.offered,
);
const store = openStore();
const notices = createNotices(() => page.words);
/** @type {string[]} Trouble met before there is a page to tell it on. */
const troubles = [];
const stopCollecting = store.trouble.on((kind) => troubles.push(kind));

const { lang, depth, ...link } = query.address;
const asked = { ...lang && { lang }, ...depth && { depth } };
const devices = navigator.language.split("-")[0];
const guessed = catalogue.games[0].languages
  .find((tag) => languages.offered.includes(tag) && tag.split("-")[0] === devices);
const preferences = new Preferences(store, { lang: guessed }, asked, languages.offered);
const archive = new Archive(store, catalogue, Date.now);
migrate(store, archive);
const games = new Games({ catalogue, store, archive }, link, freshSeed);
const { controller } = games;
export const notUnderstood = query.unknown;

/** @type {Page} */
export const page = {
  catalogue,
  store,
  archive,
  preferences,
  games,
  controller,
  reader: new Reader(controller, preferences),
  collection: new Collection(store, "codex"),
  stories: new Collection(store, "stories"),
  get words() {
    return new Words(strings, preferences.get("lang"), preferences.get("mode") === "child");
  },
  book: readBook,
  bookWhenReady,
  arrival,
  leavesDrawn: new Signal(),
  handoutWanted: new Signal(),
  notify: notices.notify,
  announce,
};

for (const tag of new Set(Object.values(languages.controls))) {
  // A reader whose messages follow the first screen sees it again in them.
  arrival(`strings-${tag}`).then(() =>
    addMessages(strings, tag) && tag === page.words.lang && preferences.changed.send("lang")
  );
}
mountLanguages(page);
mountShell(page);
export const board = mountBoard(page);
mountDock(page);
mountPlayers(page);
mountLog(page);
preferences.watch(["lang"], notices.render);
// Roll works from here on. main.js takes the game up as it then stands, with cards and sound.
controller.started.send();
controller.changed.send();
export const playable = afterPaint().then(() => performance.mark("playable"));

stopCollecting();
const tellTrouble = (/** @type {string} */ kind) => page.notify({ key: `notice.${kind}` });
troubles.forEach(tellTrouble);
store.trouble.on(tellTrouble);
