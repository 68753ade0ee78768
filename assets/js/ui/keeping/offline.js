// Playing with no internet: installing, taking a copy, and being offered a new release.

/** @import { Saves } from "../../app/saves.js" */
/** @import { Page } from "../page.js" */
import { SLOTS } from "../../app/saves.js";
import { fetchOwnPage, saveFile } from "../../platform/files.js";
import { Hosting, isServed } from "../../platform/hosting.js";
import { h } from "../shared/dom.js";
import { actionButton, createOutcome } from "./controls.js";

const COPY_NAME = "moksha-patam.html";

/**
 * @param {Page} page
 * @param {Saves} saves
 */
export function createOffline(page, saves) {
  const hosting = new Hosting();
  const outcome = createOutcome();
  let redraw = () => {};

  function update() {
    const { session } = page.controller;
    // Another tab may have put its own game where the reload will look for this one.
    const inSlot = SLOTS.some((slot) => saves.load(slot)?.id === session.id);
    if (session.underWay && !inSlot) page.games.save();
    if (session.underWay && !page.store.durable) page.notify({ key: "keeping.update-unsaved" });
    else hosting.update();
  }

  async function download() {
    try {
      saveFile(COPY_NAME, await fetchOwnPage());
      outcome.say("done", page.words.t("keeping.saved", { file: COPY_NAME }));
    } catch {
      outcome.say("failed", page.words.t("keeping.download-failed"));
    }
  }

  hosting.updateReady.on(() =>
    page.notify({ key: "keeping.update", action: { key: "keeping.update-now", run: update } })
  );
  hosting.changed.on(() => redraw());
  hosting.start();

  return (/** @type {() => void} */ refresh) => {
    redraw = refresh;
    const { words } = page;
    const heading = h("h3", {}, words.t("keeping.offline"));
    if (!isServed()) return h("section", {}, heading, h("p", {}, words.t("keeping.from-disk")));
    // Safari on an iPhone or iPad makes no offer, and alone says whether it is standing alone.
    const byHand = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
    return h(
      "section",
      {},
      heading,
      hosting.worksOffline && h("p", { id: "works-offline" }, words.t("keeping.works-offline")),
      byHand && h("p", {}, words.t("keeping.install-by-hand")),
      hosting.installable &&
        h("p", {}, actionButton("install", words.t("keeping.install"), () => hosting.install())),
      h("p", {}, words.t("keeping.about-download")),
      h("p", {}, actionButton("download", words.t("keeping.download"), download)),
      outcome.cleared(),
    );
  };
}
