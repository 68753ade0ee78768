// Rows from a spreadsheet, shown as they were read before they change anything.

/** @import { Sheet } from "../../app/studio/rows.js" */
/** @import { Studio } from "./context.js" */
import { Refusal, resized } from "../../app/studio/draft.js";
import {
  cellsOf,
  lettersOf,
  placed,
  readRows,
  sheetOf,
  SKIP,
  squaresNeeded,
  textOfCells,
  withSheet,
} from "../../app/studio/rows.js";
import { cellsOfTable } from "../../platform/studio/clipboard.js";
import { languageOfTyped } from "../../text/languages.js";
import { fill, h, refill } from "../shared/dom.js";
import { select } from "../shared/fields.js";
import { actionButton, createReport, labelled, step } from "./fields.js";
import { inLanguage, languageMenu } from "./languages.js";

const SHOWN = 60;

/** @param {Studio} studio */
export function createPaste(studio) {
  const { words, kit, shop } = studio;
  const { limits } = kit;
  const names = Object.keys(kit.headings);
  const nameOf = (/** @type {string} */ column) => words.t(`studio.column-${column}`);
  const area = h("textarea", {
    "data-studio": "rows",
    rows: 3,
    wrap: "off",
    dir: "auto",
    spellcheck: "false",
    placeholder: names.map(nameOf).join(" | "),
  });
  const preview = h("div", { class: "studio-preview" });
  const report = createReport(studio, "rows");
  /** @type {Sheet | null} */
  let sheet = null;
  /** Only if the sheet seems not to be in the draft's language. */
  let lang = "";
  const tooBig = () => new Refusal("studio.file-heavy", { megabytes: limits.sheetBytes / 1e6 });

  function read() {
    sheet = null;
    report.clear();
    try {
      if (area.value.length > limits.sheetBytes) throw tooBig();
      sheet = area.value.trim() ? sheetOf(cellsOf(area.value, kit), kit) : null;
      lang = sheet ? languageOf(sheet) : "";
    } catch (error) {
      report.refuse(error);
    }
    render();
    preview.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Sheet} sheet */
  function languageOf({ headings, body }) {
    const own = shop.draft.lang;
    const letters = body.slice(0, SHOWN).flatMap(({ cells }) =>
      cells.filter((cell) => /\p{L}{2}/u.test(cell))
    );
    const guesses = letters.map((cell) => languageOfTyped(cell.slice(0, 200), own)).sort();
    const guess = guesses[guesses.length >> 1] ?? own;
    if (guess === own) return "";
    // A script does not tell its language, but headings in it may.
    const typed = headings.map(lettersOf);
    const score = (/** @type {string} */ tag) =>
      languageOfTyped(letters[0], tag) === tag
        ? names.filter((name) =>
          typed.includes(lettersOf(kit.strings[`studio.column-${name}`][tag] ?? "?") || "?")
        ).length
        : 0;
    const tags = Object.keys(kit.strings["studio.column-square"]);
    return tags.reduce(
      (best, tag) => score(tag) > score(best) ? tag : best,
      guess === "und" ? own : guess,
    );
  }

  function render() {
    if (!sheet) return fill(preview);
    const { columns, headings, body } = sheet;
    const { good, bad } = readRows(sheet, kit);
    const squares = Math.min(limits.squares, Math.max(shop.draft.squares, squaresNeeded(good)));
    const kept = good.slice(0, good[0]?.square ? undefined : squares - 1);
    const rows = placed(kept, resized(shop.draft, squares));
    const ready = rows.length > 0 && !columns.includes(null);
    const used = [...columns.keys()].filter((at) => body.some(({ cells }) => cells[at]));
    /** @type {[string, string][]} */
    const kinds = [["", words.t("studio.which-column")], [SKIP, words.t("studio.skip-column")]];
    for (const name of names) kinds.push([name, nameOf(name)]);
    const menus = used.map((at) => {
      const heading = headings[at]?.slice(0, 40) ||
        words.t("studio.column-number", { number: at + 1 });
      const menu = select(`column-${at}`, kinds, columns[at] ?? "", (kind) => {
        if (kind && kind !== "wrong" && kind !== SKIP && columns.includes(kind)) {
          columns[columns.indexOf(kind)] = null;
        }
        columns[at] = kind || null;
        render();
      });
      const unknown = !columns[at];
      return labelled(
        unknown ? words.t("studio.unknown-heading", { heading }) : heading,
        menu,
        unknown ? "studio-asked" : "",
      );
    });
    const count = (/** @type {(each: (typeof rows)[number]) => unknown} */ test) =>
      rows.filter(test).length;
    const summary = words.t("studio.rows-read", {
      rows: rows.length,
      ladders: count(({ square, row }) => Number(row.to) > square),
      snakes: count(({ square, row }) => Number(row.to) < square),
      quizzes: count(({ row }) => row.answer),
      squares,
    });
    const apply = actionButton("apply-rows", words.t("studio.apply"), () => {
      if (!sheet || !ready) {
        return preview.querySelector(".studio-asked")?.querySelector("select")?.focus();
      }
      const draft = withSheet(shop.draft, sheet, kept, squares);
      clear();
      shop.edit(lang ? inLanguage(draft, lang) : draft);
      report.say(h("p", {}, summary), complaints);
    }, true);
    apply.setAttribute("aria-disabled", String(!ready));
    const complaints = [
      ...bad.map(({ line, key, values }) => words.t(key, { ...values, line })),
      ...good.slice(kept.length).map(({ line }) => words.t("studio.row-no-room", { line })),
    ].map((why) => h("p", { class: "studio-bad" }, why));
    const known = [...menus.filter((_, at) => columns[used[at]])];
    refill(
      preview,
      area,
      h("p", { role: "status" }, summary),
      menus.filter((menu) => !known.includes(menu)),
      rows.length > 0 && tableOfRows(rows),
      complaints.length > 0 && h("div", { class: "studio-scroll", tabindex: 0 }, complaints),
      h(
        "details",
        { open: preview.querySelector("details")?.open },
        h("summary", {}, words.t("studio.columns-read")),
        h("div", { class: "studio-row" }, known),
      ),
      lang &&
        labelled(
          words.t("studio.language"),
          languageMenu(studio, "rows-language", lang, (tag) => lang = tag),
          "studio-asked",
        ),
      h(
        "div",
        { class: "buttons" },
        apply,
        actionButton("cancel-rows", words.t("studio.cancel"), clear),
      ),
    );
  }

  /** @param {ReturnType<typeof placed>} rows */
  function tableOfRows(rows) {
    const cells = rows.map(({ square, row }) => {
      /** @type {Record<string, unknown>} */
      const all = {
        ...row,
        square,
        wrong: row.wrong?.join(" · "),
        picture: row.picture ?? row.emoji ?? row.wants,
      };
      return names.map((name) =>
        typeof all[name] === "number" ? words.number(all[name]) : String(all[name] ?? "")
      );
    });
    const used = [...names.keys()].filter((at) => cells.some((row) => row[at]));
    const cut = (/** @type {string} */ cell) =>
      cell.length > 2 * SHOWN ? `${cell.slice(0, 2 * SHOWN)}…` : cell;
    return h(
      "div",
      { class: "studio-scroll", tabindex: 0, role: "group", "aria-label": words.t("studio.rows") },
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, used.map((at) => h("th", { scope: "col" }, nameOf(names[at]))))),
        h(
          "tbody",
          { lang: lang || shop.draft.lang },
          cells.map((row) => h("tr", {}, used.map((at) => h("td", { dir: "auto" }, cut(row[at]))))),
        ),
      ),
    );
  }

  function clear() {
    area.value = "";
    sheet = null;
    area.focus({ preventScroll: true });
    render();
  }

  area.addEventListener("paste", (event) => {
    const [html, text] = ["text/html", "text/plain"].map((type) =>
      event.clipboardData?.getData(type) ?? ""
    );
    event.preventDefault();
    if (text.length > limits.sheetBytes) return report.refuse(tooBig());
    const cells = html.length <= limits.sheetBytes ? cellsOfTable(html, limits.columns) : null;
    area.setRangeText(
      cells ? textOfCells(cells) : text,
      area.selectionStart,
      area.selectionEnd,
      "end",
    );
    read();
  });
  area.addEventListener("input", read);
  studio.changed.on(() => sheet && render());
  return step(
    "rows",
    words.t("studio.rows"),
    h(
      "p",
      { class: "quiet" },
      words.t("studio.rows-hint", { headings: names.map(nameOf).join(", ") }),
    ),
    labelled(words.t("studio.paste-here"), area),
    preview,
    report.element,
  );
}
