// The first step: what the game begins from, its name and its language.

/** @import { Draft } from "../../app/studio/draft.js" */
/** @import { Host, Studio } from "./context.js" */
import { blankDraft, isPhoto, withRow } from "../../app/studio/draft.js";
import { fromBoard, fromStarter } from "../../app/studio/starts.js";
import { pictureAddress } from "../../platform/pictures.js";
import { readSavedGame } from "../../platform/studio/saved-game.js";
import { freshSeed } from "../../rng.js";
import { controlsOf, factsOf, readTag } from "../../text/languages.js";
import { h, named } from "../shared/dom.js";
import { select } from "../shared/fields.js";
import { actionButton, createReport, fileButton, labelled, step, textInput } from "./fields.js";
import { inLanguage, languageMenu } from "./languages.js";
import { keepPhoto } from "./pictures.js";

/**
 * @param {Host} host
 * @param {string} lang
 */
export function freshDraft({ kit }, lang) {
  return blankDraft(kit, {
    id: `${Date.now().toString(36)}-${freshSeed()}`,
    lang,
    controls: controlsOf(lang),
  });
}

/**
 * Takes in a draft's photos under names of our own, and forgets any that did not come with it.
 * @param {Pick<Studio, "shop">} studio
 * @param {Draft} draft
 * @param {Map<string, string>} [photos] those of this page, if not given
 */
export function withPhotos(studio, draft, photos) {
  return Object.entries(draft.rows).reduce((next, [square, { picture = "" }]) => {
    if (!isPhoto(picture)) return next;
    const address = photos ? photos.get(picture) : pictureAddress(picture);
    const sound = address?.startsWith("data:image/jpeg");
    return withRow(next, +square, {
      picture: address && sound ? keepPhoto(studio, address) : undefined,
    });
  }, draft);
}

/** @param {Studio} studio */
export function createStart(studio) {
  const { page, core, kit, shop, words } = studio;
  const report = createReport(studio, "start");
  const blank = () =>
    inLanguage(
      { ...freshDraft(studio, shop.draft.lang), controls: shop.draft.controls },
      shop.draft.lang,
    );

  /** @param {Draft} draft */
  function begin(draft) {
    const lost = !shop.isBlank && !shop.isFiled;
    shop.edit(draft);
    report.say(lost && h("p", {}, words.t("studio.replaced")));
  }

  /** @param {File[]} files */
  async function open([file]) {
    try {
      const { draft, photos } = await readSavedGame(file, kit.limits);
      begin(withPhotos(studio, draft, photos));
      shop.noteFiled(shop.draft);
      report.element.prepend(h("p", {}, words.t("studio.opened", { file: file.name })));
    } catch (error) {
      report.refuse(error);
    }
  }

  const boards = page.catalogue.games.filter(({ id, board }) => id === board).map((game) => {
    const choose = async () => {
      const ours = {
        game,
        board: page.catalogue.boards[game.board],
        book: await page.bookWhenReady(),
      };
      const draft = withPhotos(studio, fromBoard(blank(), kit, ours));
      begin(inLanguage(draft, draft.lang));
    };
    const control = actionButton(`from-${game.id}`, "", choose);
    control.append(named(words, game.title));
    return control;
  });
  const starter = () => {
    const draft = fromStarter(blank(), kit);
    begin(inLanguage(draft, draft.lang));
  };
  /** @type {(name: "title" | "summary") => HTMLElement} */
  const text = (name) =>
    labelled(
      words.t(`studio.game-${name}`),
      textInput(studio, name, () =>
        shop.draft[name], (typed) =>
        shop.edit({ ...shop.draft, [name]: typed }, name)),
    );

  const menu = languageMenu(
    studio,
    "language",
    shop.draft.lang,
    (tag) => shop.edit(inLanguage(shop.draft, tag)),
  );
  const tag = h("input", {
    name: "tag",
    dir: "ltr",
    class: "studio-number",
    autocapitalize: "none",
    autocomplete: "off",
  });
  tag.addEventListener("change", () => {
    const read = readTag(tag.value);
    report.say(!read && h("p", { class: "studio-bad" }, words.t("studio.bad-tag")));
    if (read) shop.edit(inLanguage(shop.draft, read));
  });
  const controls = select(
    "controls",
    [...new Set(Object.values(core.languages.controls))].map((each) => [each, factsOf(each).name]),
    shop.draft.controls,
    (chosen) => shop.edit({ ...shop.draft, controls: chosen }),
  );
  const buttonsIn = labelled(words.t("studio.controls"), controls);
  studio.changed.on(() => {
    const { lang } = shop.draft;
    menu.value = tag.value = lang;
    if (menu.value !== lang) {
      menu.prepend(h("option", { value: lang, selected: true }, factsOf(lang).name));
    }
    controls.value = controlsOf(shop.draft.controls);
    buttonsIn.hidden = factsOf(controls.value).language === factsOf(lang).language;
  });

  return step(
    "start",
    words.t("studio.start"),
    h(
      "div",
      { class: "buttons" },
      actionButton("from-blank", words.t("studio.blank"), () => begin(blank())),
      actionButton("from-starter", words.t("studio.starter"), starter),
      fileButton("open", words.t("studio.open"), { accept: ".html,.htm,text/html" }, open),
    ),
    h(
      "details",
      {},
      h("summary", {}, words.t("studio.our-boards")),
      h("div", { class: "buttons" }, boards),
      h("p", { class: "quiet" }, words.t("studio.our-boards-hint")),
    ),
    report.element,
    text("title"),
    text("summary"),
    h(
      "div",
      { class: "studio-row" },
      labelled(words.t("studio.language"), menu),
      labelled(words.t("studio.tag"), tag),
      buttonsIn,
    ),
  );
}
