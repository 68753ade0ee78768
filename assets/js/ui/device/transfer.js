// Carrying saved games, the Codex and settings to another device in a file.

/** @import { Page } from "../page.js" */
import {
  BadBackup,
  importBackup,
  MOST_BYTES,
  readBackup,
  writeBackup,
} from "../../app/stored/backup.js";
import { localDay } from "../../platform/device.js";
import { firstGraphemes } from "../../text/words.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { actionButton, createOutcome } from "./controls.js";

/** @param {Page} page */
export function createTransfer(page) {
  const outcome = createOutcome();
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  let redraw = () => {};

  function exportAll() {
    const file = `moksha-patam-${localDay()}.json`;
    const contents = new Blob([writeBackup(page.store)], { type: "application/json" });
    outcome.say("done", ...download(page.words, file, contents));
  }

  /** @param {File} file */
  async function importAll(file) {
    let backup;
    try {
      if (file.size > MOST_BYTES) throw new BadBackup("large");
      backup = readBackup(await file.text());
    } catch (error) {
      const fault = error instanceof BadBackup ? error.fault : "damaged";
      const values = { file: firstGraphemes(file.name, 80), most: MOST_BYTES / 1e6 };
      return outcome.say("failed", page.words.t(`device.file-${fault}`, values));
    }
    takeIn(backup);
  }

  /** @param {ReturnType<typeof readBackup>} backup */
  function takeIn(backup) {
    const added = importBackup(backup, page);
    // A game put on the table must not start its computers behind the dialog.
    page.reader.interrupt(document.querySelector("dialog[open]") !== null);
    redraw();
    const { words, store, games } = page;
    outcome.say(
      store.durable ? "done" : "failed",
      words.t("device.imported", added),
      added.games > 0 && games.unfinished().length > 0 && words.t("device.where-games"),
      added.unread > 0 && words.t("device.unread", { count: added.unread }),
      !store.durable && words.t("device.not-stored"),
    );
  }

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await importAll(file);
    // So that choosing the same file again counts as a change.
    picker.value = "";
  });

  return (/** @type {() => void} */ refresh) => {
    redraw = refresh;
    const { words } = page;
    return h(
      "section",
      { id: "transfer" },
      h("h3", {}, words.t("device.transfer")),
      h("p", {}, words.t("device.about-transfer")),
      h(
        "div",
        { class: "buttons" },
        actionButton("export", words.t("device.export"), exportAll),
        actionButton("import", words.t("device.import"), () => picker.click()),
        picker,
      ),
      outcome.cleared(),
    );
  };
}
