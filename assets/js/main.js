// The one place where everything is wired together.

/** @import { Page } from "./ui/page.js" */
/** @import { Leaf } from "./app/address.js" */
import { readQuery, writeFragment } from "./app/address.js";
import { entryOf, isCardOn } from "./app/book.js";
import { Collection } from "./app/collection.js";
import { Games } from "./app/games.js";
import { Preferences } from "./app/preferences.js";
import { Reader } from "./app/reader.js";
import { Saves } from "./app/saves.js";
import { Sides } from "./app/sides.js";
import { createHelpers } from "./debug.js";
import { Speaker } from "./platform/audio.js";
import { followHistory } from "./platform/history.js";
import { arrival, bookWhenReady, readBook, readCore } from "./platform/payload.js";
import { openStore } from "./platform/storage.js";
import { freshSeed } from "./rng.js";
import { Words } from "./text/words.js";
import { mountBoard } from "./ui/board/board.js";
import { mountByEar } from "./ui/by-ear.js";
import { mountCard } from "./ui/card/card.js";
import { mountCodex } from "./ui/codex.js";
import { mountDock } from "./ui/dock.js";
import { mountKeeping } from "./ui/keeping/keeping.js";
import { mountLearner } from "./ui/learner/learner.js";
import { mountLives } from "./ui/lives/lives.js";
import { openSharedLife } from "./ui/lives/shared.js";
import { mountLog } from "./ui/log.js";
import { mountModes } from "./ui/modes/modes.js";
import { announce, createNotices } from "./ui/notices.js";
import { mountPlayers } from "./ui/players.js";
import { mountPrint } from "./ui/print/print.js";
import { createSettings } from "./ui/settings.js";
import { createSetup } from "./ui/setup/setup.js";
import { byId } from "./ui/shared/dom.js";
import { mountShell } from "./ui/shell.js";
import { mountSound } from "./ui/sound/sound.js";
import { mountTabs } from "./ui/tabs.js";

const { strings, ...catalogue } = readCore();
const { address, unknown } = readQuery(location.search, catalogue.games.map(({ id }) => id));
const store = openStore();
/** @type {string[]} Trouble met before there is a page to tell it on. */
const troubles = [];
const stopCollecting = store.trouble.on((kind) => troubles.push(kind));

const { game: _game, seed: _seed, ...asked } = address;
const { languages } = catalogue.games[0];
const guessed = languages.find((lang) => navigator.language.startsWith(lang)) ?? languages[0];
const preferences = new Preferences(store, { lang: guessed }, asked);
const saves = new Saves(store, catalogue);
const games = new Games(catalogue, saves, address, freshSeed);
const { controller } = games;
const reader = new Reader(controller, preferences);
const notices = createNotices(() => page.words);

/** @type {Page} */
const page = {
  catalogue,
  store,
  preferences,
  games,
  controller,
  reader,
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
const board = mountBoard(page);
mountDock(page);
mountPlayers(page);
mountLog(page);
mountTabs(mountCodex(page));
const card = mountCard(page);
const keys = mountByEar(page);
const speaker = new Speaker();
mountSound(page, speaker);
const sections = [
  mountModes(page, card, board.tokens),
  mountLearner(page, card),
  mountLives(page),
  mountKeeping(page, saves),
];
byId("players-and-rules").addEventListener("click", createSetup(page, mountPrint(page)));
byId("open-settings").addEventListener("click", createSettings(page, keys.open, sections));
byId("open-keys").addEventListener("click", keys.open);
preferences.watch(["lang"], notices.render);

controller.start(controller.session);
const dropFromQuery = followHistory(reader, visit);
games.leftLink.on(() => dropFromQuery(["game", "seed"]));
preferences.changed.on((name) => dropFromQuery([name]));
openSharedLife(page, dropFromQuery);

stopCollecting();
const tellTrouble = (/** @type {string} */ kind) => page.notify({ key: `notice.${kind}` });
troubles.forEach(tellTrouble);
store.trouble.on(tellTrouble);
if (unknown.length) tellUnknown(unknown.join(", "));
const { setAside } = games;
if (setAside) {
  page.notify({
    key: "notice.set-aside",
    action: { key: "notice.return", run: () => games.resume(setAside) },
  });
}

if (new URLSearchParams(location.search).has("debug")) {
  const parts = { age: board.age, sheetHeight: card.sheet.height, speaker };
  Reflect.set(globalThis, "mp", createHelpers(page, parts));
}
// A task queued from a frame's callback runs once that frame has been painted.
requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));

/** @param {Leaf} leaf */
async function visit(leaf) {
  const exists = leaf.kind === "card"
    ? isCardOn(controller.session.table.board, leaf.id)
    : entryOf(readBook() ?? await bookWhenReady(), leaf.id);
  if (exists) reader.open(leaf);
  else tellUnknown(writeFragment(leaf));
}

/** @param {string} part */
function tellUnknown(part) {
  page.notify({ key: "notice.unknown", values: { part: part.slice(0, 80) } });
}
