// Wires everything beyond the first screen, and begins play.

/** @import { Leaf } from "./app/address.js" */
import { board, notUnderstood, page, saves } from "./first.js";
import { writeFragment } from "./app/address.js";
import { entryOf, isCardOn } from "./app/book.js";
import { createHelpers } from "./debug.js";
import { Speaker } from "./platform/audio.js";
import { followHistory } from "./platform/history.js";
import { layOutWebKitOnResize } from "./platform/webkit.js";
import { mountByEar } from "./ui/by-ear.js";
import { mountCard } from "./ui/card/card.js";
import { mountCodex } from "./ui/codex.js";
import { mountKeeping } from "./ui/keeping/keeping.js";
import { mountLearner } from "./ui/learner/learner.js";
import { mountLives } from "./ui/lives/lives.js";
import { openSharedLife } from "./ui/lives/shared.js";
import { mountModes } from "./ui/modes/modes.js";
import { mountPrint } from "./ui/print/print.js";
import { createSettings } from "./ui/settings.js";
import { createSetup } from "./ui/setup/setup.js";
import { byId } from "./ui/shared/dom.js";
import { mountSound } from "./ui/sound/sound.js";
import { mountTabs } from "./ui/tabs.js";

const { controller, games, preferences, reader } = page;

// While this message is in the page, its :has() is weighed again at every change to the page.
const tooOld = document.getElementById("too-old");
if (tooOld && getComputedStyle(tooOld).display === "none") tooOld.remove();

layOutWebKitOnResize();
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

controller.start(controller.session);
const dropFromQuery = followHistory(reader, visit);
games.leftLink.on(() => dropFromQuery(["game", "seed"]));
preferences.changed.on((name) => dropFromQuery([name]));
openSharedLife(page, dropFromQuery);
addEventListener("focus", () => games.catchUp());
document.addEventListener("visibilitychange", () => document.hidden || games.catchUp());

if (notUnderstood.length) tellUnknown(notUnderstood.join(", "));
const { setAside } = games;
if (setAside) {
  page.notify({
    key: "notice.set-aside",
    action: { key: "notice.return", run: () => games.resume(setAside) },
  });
}

if (new URLSearchParams(location.search).has("debug")) {
  const value = createHelpers(page, { age: board.age, sheetHeight: card.sheet.height, speaker });
  Object.defineProperty(globalThis, "mp", { configurable: true, writable: true, value });
}

/** @param {Leaf} leaf */
async function visit(leaf) {
  const exists = leaf.kind === "card"
    ? isCardOn(controller.session.table.board, leaf.id)
    : entryOf(page.book() ?? await page.bookWhenReady(), leaf.id);
  if (exists) reader.open(leaf);
  else tellUnknown(writeFragment(leaf));
}

/** @param {string} part */
function tellUnknown(part) {
  page.notify({ key: "notice.unknown", values: { part: part.slice(0, 80) } });
}
