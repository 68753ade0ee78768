// The studio, over the whole page: the board on one side, and the steps or a card on the other.

/** @import { Host, Studio } from "./context.js" */
import { Signal } from "../../app/signal.js";
import { readDraft } from "../../app/studio/draft.js";
import { faultsOf } from "../../app/studio/faults.js";
import { Workshop } from "../../app/studio/workshop.js";
import { Drafts } from "../../platform/studio/drafts.js";
import { factsOf, offeredLanguages } from "../../text/languages.js";
import { button, fill, h, isTyping, symbol, write } from "../shared/dom.js";
import { select } from "../shared/fields.js";
import { createBoard } from "./board.js";
import { createCard } from "./card.js";
import { actionButton } from "./fields.js";
import { createHandout } from "./handout.js";
import { createLesson } from "./lesson.js";
import { createPaste } from "./paste.js";
import { createPictures } from "./pictures.js";
import { createRules } from "./rules.js";
import { createStart, freshDraft, withPhotos } from "./start.js";

/** @param {Host} host */
export async function mountStudio(host) {
  const { page, kit } = host;
  const drafts = new Drafts();
  const shop = await workshopOf(host, drafts);
  const dialog = h("dialog", {
    id: "studio",
    class: "full-screen",
    "aria-labelledby": "studio-title",
  });
  let durable = true;
  let studio = build(0);

  /** @param {number} square */
  function build(square) {
    const { words } = page;
    /** @type {Studio} */
    const made = {
      ...host,
      shop,
      words,
      changed: new Signal(),
      square,
      open,
      faults: faultsOf(shop.draft, kit),
    };
    const [board, card, lesson, handout] = [
      createBoard(made),
      createCard(made),
      createLesson(made),
      createHandout(made),
    ];
    const steps = h(
      "div",
      { class: "studio-steps" },
      createStart(made),
      createPaste(made),
      createPictures(made),
      createRules(made),
      lesson.element,
      handout.element,
    );
    const state = h("p", { class: "studio-state", "data-studio": "state" });
    const undo = actionButton("undo", words.t("studio.undo"), () => shop.undo());
    const redo = actionButton("redo", words.t("studio.redo"), () => shop.redo());
    const languages = select(
      "studio-language",
      offeredLanguages().map((tag) => [tag, factsOf(tag).name]),
      words.chosen,
      (tag) => page.preferences.set("lang", tag),
    );
    languages.setAttribute("aria-label", words.t("site.language"));

    /** @param {number} square */
    function open(square) {
      const before = made.square;
      if (square === before) return;
      made.square = square;
      made.changed.send();
      if (!square) return board.focus(before);
      if (!card.element.contains(document.activeElement)) {
        card.heading.focus({ preventScroll: true });
      }
      card.element.scrollIntoView({ block: "start" });
    }

    made.changed.on(() => {
      const unfiled = !shop.isFiled && !shop.isBlank;
      steps.hidden = made.square > 0;
      undo.setAttribute("aria-disabled", String(!shop.canUndo));
      redo.setAttribute("aria-disabled", String(!shop.canRedo));
      state.dataset.unsaved = String(unfiled);
      write(
        state,
        shop.isBlank
          ? ""
          : words.t(!unfiled ? "studio.filed" : durable ? "studio.unfiled" : "studio.unkept"),
      );
    });
    fill(
      dialog,
      h(
        "div",
        { class: "studio-bar" },
        h(
          "div",
          { class: "studio-name" },
          h("h2", { id: "studio-title", tabindex: -1, autofocus: true }, words.t("shelf.make")),
          state,
        ),
        offeredLanguages().length > 1 && languages,
        h(
          "div",
          { class: "studio-tools" },
          undo,
          redo,
          actionButton("try", words.t("studio.try"), handout.trial),
          actionButton("save-game", words.t("studio.save-short"), handout.save, true),
        ),
        button(
          {
            class: "icon-button",
            "data-action": "close-studio",
            "aria-label": words.t("site.close"),
          },
          () => dialog.close(),
          symbol("icon", "i-close"),
        ),
      ),
      h(
        "div",
        { class: "studio-body" },
        h(
          "div",
          { class: "studio-table" },
          h("div", { class: "studio-cloth" }, board.frame),
          board.faults,
          lesson.length,
          h("p", { class: "quiet" }, words.t("studio.board-hint")),
        ),
        h("div", { class: "studio-side" }, steps, card.element),
      ),
    );
    made.changed.send();
    return made;
  }

  function follow() {
    if (location.hash.toLowerCase() !== "#make") return dialog.close();
    if (dialog.open) return;
    if (studio.words.chosen !== page.words.chosen) studio = build(0);
    dialog.showModal();
    page.reader.interrupt(true);
  }

  shop.changed.on(async () => {
    studio.faults = faultsOf(shop.draft, kit);
    if (studio.square > shop.draft.squares) studio.open(0);
    studio.changed.send();
    const kept = await drafts.save({
      draft: shop.draft,
      photos: shop.photosInUse,
      filed: shop.isFiled,
    });
    if (kept === durable) return;
    durable = kept;
    studio.changed.send();
  });
  dialog.addEventListener("cancel", (event) => {
    // A file chooser that is dismissed says "cancel" too.
    if (event.target !== dialog || !studio.square) return;
    event.preventDefault();
    studio.open(0);
  });
  dialog.addEventListener("close", () => {
    if (location.hash.toLowerCase() === "#make") {
      history.replaceState(null, "", location.pathname + location.search);
    }
    page.reader.interrupt(false);
  });
  dialog.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !/^Key[YZ]$/.test(event.code) || isTyping(event)) {
      return;
    }
    event.preventDefault();
    if (event.shiftKey || event.key.toLowerCase() === "y") shop.redo();
    else shop.undo();
  });
  // A picture dropped beside its button would otherwise take the place of the page.
  for (const type of ["dragover", "drop"]) {
    dialog.addEventListener(
      type,
      (event) =>
        event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement ||
        event.preventDefault(),
    );
  }
  addEventListener(
    "beforeunload",
    (event) => !durable && !shop.isFiled && !shop.isBlank && event.preventDefault(),
  );
  addEventListener("hashchange", follow);
  page.preferences.watch(["lang"], () => {
    if (!dialog.open) return;
    studio = build(studio.square);
    dialog.querySelector("select")?.focus();
  });
  document.body.append(dialog);
  follow();
}

/**
 * Begins with the draft that was left.
 * @param {Host} host
 * @param {Drafts} drafts
 */
async function workshopOf(host, drafts) {
  const { page, kit: { limits } } = host;
  const kept = await drafts.load(({ draft, photos, filed }) => ({
    draft: readDraft(draft, limits),
    photos: new Map(photos),
    filed,
  }));
  const shop = new Workshop(freshDraft(host, page.words.chosen), null);
  if (kept) {
    shop.draft = withPhotos({ shop }, kept.draft, kept.photos);
    shop.filed = kept.filed ? shop.draft : null;
  }
  return shop;
}
