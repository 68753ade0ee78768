// One square's card, being written.

/** @import { Row } from "../../app/studio/draft.js" */
/** @import { Studio } from "./context.js" */
import { tidy, withRow } from "../../app/studio/draft.js";
import { firstGraphemes } from "../../text/words.js";
import { button, fill, h, symbol, write } from "../shared/dom.js";
import {
  actionButton,
  createReport,
  fileButton,
  labelled,
  numberInput,
  textInput,
} from "./fields.js";
import { createGallery } from "./gallery.js";
import { addPhotos, faceOf, PICTURE_FILES } from "./pictures.js";

/** @param {Studio} studio */
export function createCard(studio) {
  const { shop, words, kit } = studio;
  const row = () => shop.draft.rows[studio.square] ?? {};
  /** @type {(changes: Row, field?: string) => void} */
  const edit = (changes, field) =>
    shop.edit(withRow(shop.draft, studio.square, changes), field && `${field} ${studio.square}`);
  /** @type {(name: "title" | "story" | "question" | "answer", rows?: number) => HTMLElement} */
  const text = (name, rows) =>
    labelled(
      words.t(`studio.column-${name}`),
      textInput(studio, `card-${name}`, () =>
        row()[name], (typed) =>
        edit({ [name]: typed }, name), rows),
    );
  const leads = numberInput(
    studio,
    "card-to",
    () => ({
      value: row().to,
      least: 0,
      most: shop.draft.squares,
      not: studio.square,
      optional: true,
    }),
    (to) => edit({ to }, "to"),
  );
  const wrong = textInput(studio, "card-wrong", () => row().wrong?.join("\n"), (typed) => {
    const lines = typed.split("\n").map(tidy).filter(Boolean);
    edit({ wrong: lines.slice(0, kit.limits.wrong) }, "wrong");
  }, 3);
  const emoji = textInput(
    studio,
    "card-emoji",
    () => row().emoji,
    (typed) =>
      edit({ emoji: firstGraphemes(tidy(typed), 1).slice(0, 16), picture: undefined }, "emoji"),
  );
  const report = createReport(studio, "card");
  const gallery = createGallery(studio, (picture) => edit({ picture, wants: undefined }));
  const unlink = actionButton("unlink", words.t("studio.remove"), () => {
    edit({ to: undefined });
    leads.querySelector("input")?.focus();
  });
  const unpicture = actionButton("unpicture", words.t("studio.remove"), () => {
    edit({ picture: undefined, emoji: undefined });
    emoji.focus();
  });
  const heading = h("h3", { id: "studio-card-title", tabindex: -1 });
  const face = h("div", { class: "studio-face", "aria-hidden": "true" });
  /** @type {(by: number, name: string) => HTMLElement} */
  const turn = (by, name) =>
    button(
      { class: "icon-button", "aria-label": words.t(`studio.${name}`) },
      () => studio.open((studio.square - 1 + by + shop.draft.squares) % shop.draft.squares + 1),
      symbol("icon", `i-${name}`),
    );
  const done = actionButton("card-done", words.t("studio.done"), () => studio.open(0), true);
  const element = h(
    "section",
    { class: "studio-card", "aria-labelledby": heading.id, hidden: true },
    h("div", { class: "studio-card-head" }, turn(-1, "previous"), heading, turn(1, "next"), done),
    text("title"),
    text("story", 3),
    h("div", { class: "studio-row" }, labelled(words.t("studio.leads-to"), leads), unlink),
    h("p", { class: "quiet" }, words.t("studio.leads-hint")),
    h("h4", {}, words.t("studio.quiz")),
    text("question", 2),
    text("answer"),
    labelled(words.t("studio.wrong-lines", { most: kit.limits.wrong }), wrong),
    h("p", { class: "quiet" }, words.t("studio.quiz-hint")),
    h("h4", {}, words.t("studio.column-picture")),
    h(
      "div",
      { class: "studio-row" },
      face,
      labelled(words.t("studio.emoji"), emoji, "studio-emoji"),
      fileButton(
        "photo",
        words.t("studio.photo"),
        { accept: PICTURE_FILES },
        (files) => addPhotos(studio, files, report, studio.square),
      ),
      unpicture,
    ),
    report.element,
    gallery,
  );

  let shown = 0;
  studio.changed.on(() => {
    const { square } = studio;
    element.hidden = !square;
    write(heading, words.t("studio.square", { square }));
    unlink.hidden = row().to === undefined;
    unpicture.hidden = !row().picture && !row().emoji;
    fill(face, faceOf(studio, row()));
    if (square !== shown) report.clear();
    shown = square;
  });
  return { element, heading };
}
