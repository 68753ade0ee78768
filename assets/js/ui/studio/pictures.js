// Adding photos and drawings, to one square or to many at once.

/** @import { Draft, Row } from "../../app/studio/draft.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Studio } from "./context.js" */
import { hashOf } from "../../app/stored/values.js";
import { sceneOf } from "../../app/studio/compile.js";
import { Refusal, rowsOf, withRow } from "../../app/studio/draft.js";
import { numberOf } from "../../app/studio/rows.js";
import { PAINT } from "../../drawing/paint.js";
import { redrawn } from "../../platform/studio/photos.js";
import { h, pictureImage, write } from "../shared/dom.js";
import { afterPaint } from "../shared/motion.js";
import { fromAtlas } from "../shared/square-picture.js";
import { createReport, fileButton, runsOf, step } from "./fields.js";

export const PICTURE_FILES = "image/jpeg,image/png,image/webp,image/svg+xml";

/** @param {Studio} studio */
export function createPictures(studio) {
  const { words, shop } = studio;
  const report = createReport(studio, "photos");
  const awaited = h("p", { class: "quiet" });
  studio.changed.on(() => {
    const files = rowsOf(shop.draft).flatMap(([, { wants }]) => wants ?? []);
    write(
      awaited,
      files.length
        ? words.t("studio.photos-awaited", { files: [...new Set(files)].join(", ") })
        : "",
    );
  });
  const kind = { accept: PICTURE_FILES, multiple: true };
  return step(
    "pictures",
    words.t("studio.pictures"),
    h(
      "p",
      { class: "quiet" },
      words.t("studio.photos-hint"),
      " ",
      words.t("studio.photos-private"),
    ),
    awaited,
    h(
      "div",
      { class: "buttons" },
      fileButton(
        "photos",
        words.t("studio.photos"),
        kind,
        (files) => addPhotos(studio, files, report),
      ),
    ),
    report.element,
  );
}

/**
 * One at a time, since a phone has no room to unpack several. It is all one step to undo.
 * @param {Studio} studio
 * @param {File[]} files
 * @param {{say: (...children: (Child | Child[])[]) => void}} report
 * @param {number} [square] that takes them, if not the ones that their names suggest
 */
export async function addPhotos(studio, files, report, square) {
  const { words, shop, kit } = studio;
  const places = square ? new Map([[files[0], [square]]]) : placesFor(files, shop.draft);
  const progress = h("progress", {
    max: files.length,
    value: 0,
    "aria-label": words.t("studio.pictures"),
  });
  const count = h("span", { "aria-hidden": "true" });
  const batch = `photos ${performance.now()}`;
  const [filled, refused] = [/** @type {number[]} */ ([]), /** @type {string[]} */ ([])];
  report.say(h("p", { class: "studio-row" }, progress, count));
  for (const [at, file] of files.entries()) {
    progress.value = at;
    count.textContent = words.t("studio.photos-progress", { at: at + 1, of: files.length });
    await afterPaint();
    try {
      const squares = places.get(file) ?? [];
      if (!squares.length) throw new Refusal("studio.photo-no-room");
      const address = await redrawn(file, kit.limits, PAINT.pearl);
      const changes = { picture: keepPhoto(studio, address), wants: undefined };
      shop.edit(squares.reduce((draft, each) => withRow(draft, each, changes), shop.draft), batch);
      filled.push(...squares);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push(words.t(error.key, { ...error.values, file: file.name }));
    }
  }
  const squares = runsOf(studio, filled.sort((a, b) => a - b));
  report.say(
    squares && h("p", {}, words.t("studio.photos-added", { squares })),
    refused.map((why) => h("p", { class: "studio-bad" }, why)),
  );
}

/**
 * @param {Pick<Studio, "shop">} studio
 * @param {string} address
 * @returns {string} its name, which follows from what it shows
 */
export function keepPhoto({ shop }, address) {
  const name = `photo-${hashOf(address)}${address.length.toString(36)}`;
  shop.photos.set(name, address);
  return name;
}

/**
 * A file goes where the sheet named it, or to the square that it is named for, or else to the next
 * without a picture, those with cards first.
 * @param {File[]} files
 * @param {Draft} draft
 */
function placesFor(files, draft) {
  const stem = (/** @type {string} */ path) =>
    path.replace(/^.*[/\\]|\.\w+$/g, "").normalize().toLowerCase();
  const places = new Map(files.map((file) => {
    const named = rowsOf(draft).flatMap(([square, { wants }]) =>
      wants && stem(wants) === stem(file.name) ? square : []
    );
    const number = numberOf(/^\P{Nd}*(\p{Nd}{1,3})\P{Nd}*$/u.exec(stem(file.name))?.[1]) ?? 0;
    return [file, named.length ? named : number >= 1 && number <= draft.squares ? [number] : []];
  }));
  /** @type {Set<number>} */
  const taken = new Set();
  for (const [file, squares] of places) {
    places.set(file, squares.filter((square) => !taken.has(square) && taken.add(square)));
  }
  const free = Array.from({ length: draft.squares }, (_, at) => at + 1)
    .filter((square) => !taken.has(square) && !draft.rows[square]?.picture)
    .sort((a, b) => Number(b in draft.rows) - Number(a in draft.rows));
  for (const [file, squares] of places) if (!squares.length) places.set(file, free.splice(0, 1));
  return places;
}

/**
 * @param {Studio} studio
 * @param {Row} row
 */
export function faceOf({ page, kit, shop }, { picture = "", emoji }) {
  const photo = shop.photos.get(picture);
  if (photo) return h("img", { src: photo, alt: "", draggable: "false" });
  const [symbol, board = "", card = ""] = sceneOf(kit, picture) ?? [];
  if (!symbol) return emoji && h("span", { class: "emoji" }, emoji);
  // A hundred vector pictures at once would freeze a phone.
  const baked = document.getElementById(`atlas-${board}`);
  return baked
    ? fromAtlas(board, page.catalogue.boards[board].faces[card]?.cell)
    : pictureImage("", symbol);
}
