// Wires everything beyond the first screen, and begins play.

/** @import { Leaf } from "./app/address.js" */
import { board, notUnderstood, page, playable } from "./first.js";
import { readFragment, writeFragment } from "./app/address.js";
import { entryOf, isCardOn } from "./app/book.js";
import { LIFE_PARAMETER } from "./app/stored/life-link.js";
import { createHelpers } from "./debug.js";
import { Speaker } from "./platform/audio.js";
import { followHistory } from "./platform/history.js";
import { layOutWebKitOnResize } from "./platform/webkit.js";
import { mountByEar } from "./ui/by-ear.js";
import { mountCard } from "./ui/card/card.js";
import { mountCodex } from "./ui/codex/codex.js";
import { mountDevice } from "./ui/device/device.js";
import { mountFound } from "./ui/found.js";
import { createDaily } from "./ui/karma/daily.js";
import { mountDilemma } from "./ui/karma/dilemma.js";
import { mountPaths } from "./ui/karma/paths.js";
import { mountLearner } from "./ui/learner/learner.js";
import { endingLeaves } from "./ui/lives/ending.js";
import { mountLives } from "./ui/lives/lives.js";
import { mountMoment } from "./ui/lives/moment.js";
import { openSharedLife } from "./ui/lives/shared.js";
import { createWaiting } from "./ui/lives/waiting.js";
import { mountModes } from "./ui/modes/modes.js";
import { mountPrint } from "./ui/print/print.js";
import { mountQuiz } from "./ui/quiz.js";
import { createSettings } from "./ui/settings.js";
import { createSetup } from "./ui/setup/setup.js";
import { byId } from "./ui/shared/dom.js";
import { mountShelf } from "./ui/shelf.js";
import { mountSound } from "./ui/sound/sound.js";
import { mountStudioDoor } from "./ui/studio-door.js";
import { mountTabs } from "./ui/tabs.js";

const { controller, games, preferences, reader } = page;

// While this message is in the page, its :has() is weighed again at every change to the page.
const tooOld = document.getElementById("too-old");
if (tooOld && getComputedStyle(tooOld).display === "none") tooOld.remove();

layOutWebKitOnResize();
mountTabs(page, mountCodex(page));
mountFound(page);
const finishShelf = mountShelf(page, createDaily(page), mountStudioDoor(page));
const card = mountCard(page, endingLeaves);
mountMoment(page);
mountDilemma(page);
mountQuiz(page);
mountPaths(page);
const keys = mountByEar(page);
const speaker = new Speaker();
mountSound(page, speaker);
const sections = [
  mountModes(page, board.tokens),
  mountLearner(page),
  mountLives(page),
  mountDevice(page),
];
byId("players-and-rules").addEventListener(
  "click",
  createSetup(page, createWaiting(page), mountPrint(page)),
);
byId("open-settings").addEventListener("click", createSettings(page, keys.open, sections));
byId("open-keys").addEventListener("click", keys.open);

// On a slow link a throw may already have been made, and may still be on its way.
const landed = reader.leaf;
if (controller.moving === null) controller.start(controller.session);
playable.then(finishShelf);
if (
  !readFragment(location.hash) && location.hash !== "#make" &&
  !new URLSearchParams(location.search).has(LIFE_PARAMETER)
) {
  if (controller.moving === null) reader.resume(landed);
}
controller.started.on(() =>
  queueMicrotask(() => controller.session.state.over && reader.resume(null))
);
let arriving = true;
const dropFromQuery = followHistory(reader, visit);
arriving = false;
games.leftLink.on(() => dropFromQuery(["game", "seed", "daily"]));
preferences.changed.on((name) => preferences.asked.has(name) || dropFromQuery([name]));
openSharedLife(page, dropFromQuery);
addEventListener("focus", () => games.catchUp());
document.addEventListener("visibilitychange", () => document.hidden || games.catchUp());

if (notUnderstood.length) tellUnknown(notUnderstood.join(", "));
if (games.unopened) page.notify({ key: "notice.unopened" });
const tellOutdated = () =>
  games.outdated && !controller.session.state.over && page.notify({ key: "notice.outdated" });
controller.started.on(tellOutdated);
tellOutdated();
const { setAside } = games;
if (setAside) {
  page.notify({
    key: "notice.set-aside",
    action: { key: "notice.return", run: () => games.resume(setAside) },
  });
}

if (new URLSearchParams(location.search).has("debug")) {
  const mp = createHelpers(page, { age: board.age, sheetHeight: card.sheet.height, speaker });
  Object.assign(globalThis, { mp });
}

/** @param {Leaf} leaf */
async function visit(leaf) {
  const exists = leaf.kind === "card"
    ? isCardOn(controller.session.table.board, leaf.id)
    : entryOf(page.book() ?? await page.bookWhenReady(), leaf.id);
  if (!exists) tellUnknown(writeFragment(leaf));
  else if (arriving) reader.resume(leaf);
  else reader.open(leaf);
}

/** @param {string} part */
function tellUnknown(part) {
  page.notify({ key: "notice.unknown", values: { part: part.slice(0, 80) } });
}
