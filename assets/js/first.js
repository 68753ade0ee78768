// Wires the first screen: the board, the players and Roll. The page compiles main.js, which wires
// all the rest, only once this is painted or somebody touches it.

/** @import { Page } from "./ui/page.js" */
import { readQuery } from "./app/address.js";
import { Collection } from "./app/collection.js";
import { Games } from "./app/games.js";
import { Preferences } from "./app/preferences.js";
import { Reader } from "./app/reader.js";
import { Saves } from "./app/saves.js";
import { Sides } from "./app/sides.js";
import { summonAll } from "./platform/gallery.js";
import { afterPaint, enliven, holdLoadUntil } from "./platform/loading.js";
import { arrival, bookWhenReady, readBook, readCore } from "./platform/payload.js";
import { openStore } from "./platform/storage.js";
import { holdWebKitLoad } from "./platform/webkit.js";
import { freshSeed } from "./rng.js";
import { Words } from "./text/words.js";
import { mountBoard } from "./ui/board/board.js";
import { mountDock } from "./ui/dock.js";
import { mountLog } from "./ui/log.js";
import { announce, createNotices } from "./ui/notices.js";
import { mountPlayers } from "./ui/players.js";
import { mountShell } from "./ui/shell.js";

/** On a slow link the pictures are seconds away, and the rest should not wait for them. */
const PATIENCE_MS = 400;

const { strings, ...catalogue } = readCore();
const query = readQuery(location.search, catalogue.games.map(({ id }) => id));
const store = openStore();
const notices = createNotices(() => page.words);
/** @type {string[]} Trouble met before there is a page to tell it on. */
const troubles = [];
const stopCollecting = store.trouble.on((kind) => troubles.push(kind));

const { game: _game, seed: _seed, ...asked } = query.address;
const { languages } = catalogue.games[0];
const guessed = languages.find((lang) => navigator.language.startsWith(lang)) ?? languages[0];
const preferences = new Preferences(store, { lang: guessed }, asked);
export const saves = new Saves(store, catalogue);
const games = new Games(catalogue, saves, query.address, freshSeed);
const { controller } = games;
export const notUnderstood = query.unknown;

/** @type {Page} */
export const page = {
  catalogue,
  store,
  preferences,
  games,
  controller,
  reader: new Reader(controller, preferences),
  collection: new Collection(store),
  sides: new Sides(store),
  get words() {
    return new Words(strings, preferences.get("lang"));
  },
  book: readBook,
  bookWhenReady,
  arrival,
  notify: notices.notify,
  announce,
};

mountShell(page);
export const board = mountBoard(page);
mountDock(page);
mountPlayers(page);
mountLog(page);
preferences.watch(["lang"], notices.render);
// Drawn as it stands. Play begins in main.js, when all that follows the game is listening.
controller.started.send();
controller.changed.send();

stopCollecting();
const tellTrouble = (/** @type {string} */ kind) => page.notify({ key: `notice.${kind}` });
troubles.forEach(tellTrouble);
store.trouble.on(tellTrouble);

const runMain = () => enliven("script", document.getElementById("main-script"));
// Caught on the way down, so that what main.js adds hears this same press.
for (const type of ["pointerdown", "keydown", "click"]) {
  addEventListener(type, runMain, { capture: true, once: true });
}
if (new URLSearchParams(location.search).has("debug")) {
  const get = () => {
    runMain();
    return Object.getOwnPropertyDescriptor(globalThis, "mp")?.value;
  };
  Object.defineProperty(globalThis, "mp", { configurable: true, get });
}
// The other views rearrange the first screen, which should not be seen twice.
if (preferences.get("mode") !== "usual") queueMicrotask(runMain);

const opened = afterPaint().then(async () => {
  performance.mark("playable");
  await Promise.race([board.paint(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  await finishOpening();
});
arrival("pictures").then(async () => {
  const letLoad = holdWebKitLoad();
  await holdLoadUntil(opened);
  await finishOpening();
  // Other programs may show the first game's pictures by their ids: see docs/interface.md.
  const { faces } = catalogue.boards[catalogue.games[0].board];
  await summonAll(Object.values(faces).flatMap((face) => face?.symbol ?? []));
  letLoad();
});

async function finishOpening() {
  runMain();
  enliven("style", await arrival("fonts"));
}
