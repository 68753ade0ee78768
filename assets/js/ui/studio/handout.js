// Trying the game, and handing it out: as a file, as a link, or on paper.

/** @import { Studio } from "./context.js" */
import { Refusal, tidy } from "../../app/studio/draft.js";
import { Store } from "../../app/stored/store.js";
import { saveFile } from "../../platform/files.js";
import { isServed } from "../../platform/hosting.js";
import { TRIAL_PREFIX } from "../../platform/storage.js";
import { fragmentOf } from "../../platform/studio/link.js";
import { firstGraphemes } from "../../text/words.js";
import { h } from "../shared/dom.js";
import { actionButton, createReport, labelled, runsOf, step } from "./fields.js";
import { pageOf } from "./own-page.js";

/** @param {Studio} studio */
export function createHandout(studio) {
  const { shop, words, kit } = studio;
  const report = createReport(studio, "handout");

  /**
   * @param {() => Promise<unknown>} task
   * @returns {() => Promise<void>} does it, unless the board has a fault
   */
  const ifSound = (task) => async () => {
    const [fault] = studio.faults;
    if (!fault) return await task().then(() => {}, report.refuse);
    studio.open(0);
    const why = words.t(fault.key, { squares: runsOf(studio, fault.squares) });
    report.say(h("p", { class: "studio-bad" }, words.t("studio.mend-first"), " ", why));
  };

  async function save() {
    const { draft, photosInUse } = shop;
    const contents = new Blob([await pageOf(studio, draft, photosInUse)], { type: "text/html" });
    const stem = tidy(draft.title).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [kit.game.id];
    const file = `${firstGraphemes(stem.join("-"), 30)}.html`;
    saveFile(file, contents);
    shop.noteFiled(draft);
    studio.open(0);
    report.say(
      h("p", {}, words.t("studio.saved", { file, kilobytes: Math.ceil(contents.size / 1000) })),
    );
  }

  async function link() {
    if (!isServed()) throw new Refusal("studio.link-hosted");
    if (shop.photosInUse.size) throw new Refusal("studio.link-photos");
    const value = location.origin + location.pathname + await fragmentOf(shop.draft, kit.limits);
    const field = h("input", {
      readonly: true,
      dir: "ltr",
      value,
      "data-studio": "link",
      onfocus: () => field.select(),
    });
    const copied = await navigator.clipboard?.writeText(value).then(() => true, () => false);
    report.say(labelled(words.t(copied ? "studio.link-copied" : "studio.link-copy"), field));
  }

  /** @returns {Promise<Document | null>} the very page that Save would give, in a frame */
  async function trial() {
    const earlier = new Store(() => sessionStorage, TRIAL_PREFIX);
    for (const name of earlier.names()) earlier.remove(name);
    const frame = h("iframe", { title: words.t("studio.try") });
    const back = actionButton("end-trial", words.t("studio.back"), () => dialog.close());
    const dialog = h(
      "dialog",
      { id: "trial", class: "full-screen studio-trial", "aria-label": frame.title },
      h("div", { class: "studio-bar" }, back),
      frame,
    );
    frame.srcdoc = await pageOf(studio, shop.draft, shop.photosInUse);
    dialog.addEventListener("close", () => dialog.remove());
    // A double tap asks for two.
    document.getElementById(dialog.id)?.remove();
    document.body.append(dialog);
    dialog.showModal();
    await new Promise((loaded) => frame.addEventListener("load", loaded));
    frame.focus();
    return frame.contentDocument;
  }

  async function print() {
    const game = await trial();
    game?.getElementById("players-and-rules")?.click();
    game?.getElementById("print-and-play")?.scrollIntoView();
    game?.querySelector("#print-and-play")?.querySelector("input")?.focus({ preventScroll: true });
  }

  const element = step(
    "handout",
    words.t("studio.handout"),
    h("p", { class: "quiet" }, words.t("studio.handout-hint")),
    h(
      "div",
      { class: "buttons" },
      actionButton("save-file", words.t("studio.save"), ifSound(save), true),
      actionButton("share-link", words.t("studio.link"), ifSound(link)),
      actionButton("print-game", words.t("studio.print"), ifSound(print)),
    ),
    report.element,
  );
  return { element, save: ifSound(save), trial: ifSound(trial) };
}
