// The print-and-play section of "Players & rules". The `print` command fills in this same form.

/** @import { Page } from "../page.js" */
/** @import { Table } from "../../engine/types.js" */
/** @import { Job } from "./job.js" */
import { readChosenCards } from "../../app/chosen-cards.js";
import { layTable } from "../../engine/table.js";
import { factsOf, offeredLanguages } from "../../text/languages.js";
import { isWebKit } from "../../platform/device.js";
import { button, h } from "../shared/dom.js";
import { checkbox, field, radios, select } from "../shared/fields.js";
import { laySheets } from "../shared/printing.js";
import { booklet, cardIds } from "./booklet.js";
import { keySheet, rulesSheet } from "./guide.js";
import { handouts } from "./handout.js";
import { PAPERS } from "./job.js";
import { karmaSheets } from "./karma.js";
import { makingSheet } from "./making.js";
import { blacken } from "./outline.js";
import { onePageSheet, panelSheets } from "./panels.js";
import { quizSheets } from "./quiz.js";
import { snapshotPictures } from "./snapshots.js";

/** @satisfies {Record<string, (job: Job, ids: string[]) => (HTMLElement | null)[]>} */
const PRINTS = {
  set: (job) => [
    ...panelSheets(job),
    onePageSheet(job),
    rulesSheet(job),
    keySheet(job),
    ...karmaSheets(job),
    ...quizSheets(job),
    makingSheet(job),
  ],
  page: (job) => [onePageSheet(job), ...quizSheets(job)],
  cards: (job) => booklet(job, false),
  child: (job) => booklet(job, true),
  handouts,
};
const USES_LETTER = /-(US|CA|MX|PH)\b/;

/** @typedef {keyof typeof PRINTS} What */
/** @typedef {{what: What, paper: string, lang: string, outline: boolean, cards: string}} Choice */

/**
 * @param {Page} page
 * @returns {(table: Table) => HTMLElement[]} the section for a drafted game
 */
export function mountPrint(page) {
  /** @type {Partial<Choice>} The dialog is redrawn at each edit, and these outlast that. */
  const chosen = {};
  let busy = false;

  /**
   * @param {Table} table
   * @param {Choice} choice
   */
  async function printFor(table, choice) {
    if (busy) return;
    busy = true;
    try {
      const sheets = await sheetsFor(page, table, choice);
      laySheets(sheets);
      await picturesLoaded(sheets);
      print();
    } finally {
      busy = false;
    }
  }

  /** @returns {Choice} */
  const choiceSoFar = () => ({
    what: "set",
    paper: USES_LETTER.test(navigator.language) ? "letter" : "a4",
    lang: page.words.chosen,
    outline: false,
    cards: "",
    ...chosen,
  });

  page.handoutWanted.on(({ card, lang }) =>
    printFor(page.controller.session.table, {
      ...choiceSoFar(),
      what: "handouts",
      cards: card,
      lang,
    })
  );

  return (table) => {
    const { words } = page;
    const cards = Object.values(page.book()?.cards[table.board.id] ?? {});
    /** @type {What[]} */
    const offered = ["set", "page"];
    if (cardIds(table.board).length) offered.push("cards", "handouts");
    if (cards.some((card) => card?.child)) offered.push("child");
    const choice = () => ({
      ...choiceSoFar(),
      what: offered.find((what) => what === chosen.what) ?? "set",
    });
    const { what, paper, lang, outline } = choice();
    const status = h("span", { class: "quiet", role: "status" });
    const typed = h("input", {
      name: "print-cards",
      "data-key": "print-cards",
      value: chosen.cards,
      placeholder: words.number("12, 36, 90-92"),
    });
    typed.addEventListener("input", () => chosen.cards = typed.value);
    const which = field(words.t("print.which"), typed);
    which.hidden = what !== "handouts";
    const choose = (/** @type {What} */ to) => {
      chosen.what = to;
      which.hidden = to !== "handouts";
    };
    const press = async () => {
      const { ids, unknown } = readChosenCards(typed.value, table.board);
      if (!which.hidden && (unknown.length || !ids.length)) {
        status.textContent = unknown.length
          ? words.t("print.no-card", { part: unknown.join(", ") })
          : words.t("print.name-cards");
        return typed.focus();
      }
      status.textContent = words.t("print.preparing");
      await printFor(table, choice()).finally(() => status.textContent = "");
    };
    /** @type {[What, string][]} */
    const prints = offered.map((each) => [each, words.t(`print.what-${each}`)]);
    /** @type {[string, string][]} */
    const papers = Object.keys(PAPERS).map((each) => [each, words.t(`print.paper-${each}`)]);
    /** @type {[string, string][]} */
    const languages = offeredLanguages().map((tag) => [tag, factsOf(tag).name]);
    return [h(
      "section",
      { id: "print-and-play" },
      h("h3", {}, words.t("print.title")),
      radios("print-what", words.t("print.what"), prints, what, choose),
      which,
      h(
        "div",
        { class: "buttons" },
        field(
          words.t("print.paper"),
          select("print-paper", papers, paper, (to) => chosen.paper = to),
        ),
        field(
          words.t("print.lang"),
          select("print-lang", languages, lang, (to) => chosen.lang = to),
        ),
      ),
      isWebKit() && h("p", { id: "print-by-hand", class: "quiet" }, words.t("print.by-hand")),
      checkbox("print-outline", words.t("print.outline"), outline, (on) => chosen.outline = on),
      h(
        "div",
        { class: "buttons" },
        button(
          { class: "button", "data-action": "print", "data-key": "print" },
          press,
          words.t("print.print"),
        ),
        status,
      ),
    )];
  };
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Choice} choice
 */
async function sheetsFor(page, table, { what, paper, lang, outline, cards }) {
  const book = await page.bookWhenReady();
  await page.arrival("pictures");
  // Printing does not wait for a face that the screen has not needed yet, such as the italic.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  // Lets the note that we are busy be painted first.
  await new Promise((resolve) => setTimeout(resolve, 50));
  const { falls } = table.game;
  /** @type {Job} */
  const job = {
    // Paper outlasts tonight's players and lesson, so it has the rules of the whole game.
    table: layTable(table.game, table.board, { ...table.setup, addDice: false, stage: null }),
    book,
    outline,
    words: page.words.in(lang),
    falls: falls === "arrows" && page.preferences.get("snakes") ? "snakes" : falls,
    room: PAPERS[/** @type {keyof PAPERS} */ (paper)],
  };
  const look = {
    class: "print-set",
    lang: job.words.lang,
    "data-paper": paper,
    "data-outline": outline,
  };
  const set = h("div", look, PRINTS[what](job, readChosenCards(cards, table.board).ids));
  set.style.width = `${job.room.width}mm`;
  if (outline) blacken(set);
  else await snapshotPictures(set);
  return set;
}

/**
 * Printing does not wait for images.
 * @param {HTMLElement} sheets
 */
function picturesLoaded(sheets) {
  return Promise.allSettled([...sheets.querySelectorAll("img, image")].map((shown) => {
    const image = new Image();
    image.src = shown.getAttribute("src") ?? shown.getAttribute("href") ?? "";
    return image.decode();
  }));
}
