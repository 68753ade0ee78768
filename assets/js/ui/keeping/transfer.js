// Carrying saved games, the Codex and settings to another device in a file.

/** @import { Backup } from "../../app/backup-format.js" */
/** @import { Saves } from "../../app/saves.js" */
/** @import { Page } from "../page.js" */
import { BadBackup, MOST_BYTES, readBackup, writeBackup } from "../../app/backup-format.js";
import { mergeBackup } from "../../app/backup-merge.js";
import { saveFile } from "../../platform/files.js";
import { firstGraphemes } from "../../text/words.js";
import { h } from "../shared/dom.js";
import { actionButton, createOutcome } from "./controls.js";

/**
 * @param {Page} page
 * @param {Saves} saves
 */
export function createTransfer(page, saves) {
  const outcome = createOutcome();
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  let redraw = () => {};

  function exportAll() {
    const now = new Date();
    const localDay = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const file = `moksha-patam-${localDay}.json`;
    saveFile(file, new Blob([writeBackup(page.store, saves)], { type: "application/json" }));
    outcome.say("done", page.words.t("keeping.saved", { file }));
  }

  /** @param {File} file */
  async function importAll(file) {
    let backup;
    try {
      if (file.size > MOST_BYTES) throw new BadBackup("foreign");
      backup = readBackup(await file.text(), page.catalogue, saves);
    } catch (error) {
      const fault = error instanceof BadBackup ? error.fault : "damaged";
      const values = { file: firstGraphemes(file.name, 80) };
      return outcome.say("failed", page.words.t(`keeping.file-${fault}`, values));
    }
    takeIn(backup);
  }

  /** @param {Backup} backup */
  function takeIn(backup) {
    const added = mergeBackup(backup, page, saves);
    // A game put on the table must not start its computers behind the dialog.
    page.reader.interrupt(document.querySelector("dialog[open]") !== null);
    redraw();
    const { words, store, games } = page;
    outcome.say(
      store.durable ? "done" : "failed",
      words.t("keeping.imported", added),
      added.games > 0 && games.unfinished().length > 0 && words.t("keeping.where-games"),
      backup.strangers > 0 && words.t("keeping.strangers", { games: backup.strangers }),
      !store.durable && words.t("keeping.not-stored"),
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
      h("h3", {}, words.t("keeping.transfer")),
      h("p", {}, words.t("keeping.about-transfer")),
      h(
        "div",
        { class: "buttons" },
        actionButton("export", words.t("keeping.export"), exportAll),
        actionButton("import", words.t("keeping.import"), () => picker.click()),
        picker,
      ),
      outcome.cleared(),
    );
  };
}
