// Playing with no internet: installing, taking a copy, and being offered a new release.

/** @import { Page } from "../page.js" */
import { iosMode } from "../../platform/device.js";
import { fetchOwnPage } from "../../platform/files.js";
import { Hosting, isServed } from "../../platform/hosting.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { actionButton, createOutcome } from "./controls.js";

const COPY_NAME = "moksha-patam.html";

/** @param {Page} page */
export function createOffline(page) {
  const hosting = new Hosting();
  const outcome = createOutcome();
  let redraw = () => {};

  function update() {
    const { session } = page.controller;
    // Another tab may have put its own game where the reload will look for this one.
    if (session.underWay) page.games.save();
    if (session.underWay && !page.store.durable) page.notify({ key: "device.update-unsaved" });
    else hosting.update();
  }

  async function takeCopy() {
    try {
      outcome.say("done", ...download(page.words, COPY_NAME, await fetchOwnPage()));
    } catch {
      outcome.say("failed", page.words.t("device.download-failed"));
    }
  }

  hosting.updateReady.on(() =>
    page.notify({ key: "device.update", action: { key: "device.update-now", run: update } })
  );
  hosting.changed.on(() => redraw());
  hosting.start();

  return (/** @type {() => void} */ refresh) => {
    redraw = refresh;
    const { words } = page;
    const heading = h("h3", {}, words.t("device.offline"));
    if (!isServed()) return h("section", {}, heading, h("p", {}, words.t("device.from-disk")));
    // Safari makes no offer to install.
    const byHand = iosMode() === "browser";
    return h(
      "section",
      {},
      heading,
      hosting.worksOffline && h("p", { id: "works-offline" }, words.t("device.works-offline")),
      byHand && h("p", {}, words.t("device.install-by-hand")),
      hosting.installable &&
        h("p", {}, actionButton("install", words.t("device.install"), () => hosting.install())),
      h("p", {}, words.t("device.about-download")),
      h("p", {}, actionButton("download", words.t("device.download"), takeCopy)),
      outcome.cleared(),
    );
  };
}
