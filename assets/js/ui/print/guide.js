// The sheets that stay on the table: the rules, the key to the board, and the count of years.

/** @import { Job } from "./job.js" */
/** @import { Link } from "../../engine/types.js" */
import { notedAs } from "../../app/book.js";
import { inkOn, PAINT, paintNamed } from "../../drawing/paint.js";
import { rulesOf } from "../../text/rules.js";
import { h, named, prose } from "../shared/dom.js";
import { stageKey } from "../shared/stages.js";
import { figure, lettering, svg } from "./figure.js";
import { WHITE } from "./outline.js";
import { cutOuts } from "./pieces.js";

const TRACK_HEIGHT = 125;

/**
 * @param {Job} job
 * @param {string} heading
 * @param {Parameters<typeof h>[2][]} children
 */
export function sheetOf({ words, table }, heading, ...children) {
  const head = h("header", {}, h("h1", {}, heading), named(words, table.game.title));
  return h("section", { class: "print-sheet" }, head, ...children);
}

/** @param {Job} job */
export function rulesSheet(job) {
  const { words, table } = job;
  const rules = rulesOf(words, table, true);
  const list = h("ol", { class: "print-rules" }, rules.map((rule) => h("li", {}, rule)));
  return sheetOf(job, words.t("rules.title"), list, cutOuts(job));
}

/**
 * A board of bare numbers needs none.
 * @param {Job} job
 */
export function keySheet(job) {
  const { words, book, table: { game, board, rules }, falls } = job;
  const { history } = book.games[notedAs(game)] ?? {};
  const anyNamed = [...board.ladders, ...board.snakes].some((link) => link.name);
  if (!anyNamed && !board.stages.length && !rules.lifespan && !history) return null;
  /** @type {(heading: string, links: Link[]) => HTMLElement | false} */
  const list = (heading, links) =>
    links.length > 0 && h(
      "div",
      {},
      h("h2", {}, heading),
      links.map((
        { from, to, name = board.look === "chart" ? board.faces[from]?.title : undefined },
      ) => h("p", {}, h("b", {}, words.t("print.link", { from, to })), named(words, name))),
    );
  return sheetOf(
    job,
    words.t("print.key"),
    h(
      "p",
      {},
      words.t(board.look === "chart" ? "print.key-chart" : "print.key-links"),
      " ",
      !!rules.choiceFrom && words.t("print.key-dice"),
    ),
    h(
      "div",
      { class: "print-key" },
      list(words.t("print.ladders"), board.ladders.filter(({ look }) => !look)),
      list(words.t("print.footprints"), board.ladders.filter(({ look }) => look)),
      list(words.t(falls === "arrows" ? "print.arrows" : "print.snakes"), board.snakes),
      board.stages.length > 0 &&
        h("div", {}, h("h2", {}, words.t("print.stages")), stageKey(words, board)),
    ),
    rules.lifespan
      ? yearsTrack(job, rules.lifespan)
      : history && [h("h2", {}, words.t("rules.history")), prose(words, history)],
  );
}

/**
 * A box for each year, coloured by the stage in which it falls.
 * @param {Job} job
 * @param {number} span
 */
function yearsTrack({ words, room, outline, table: { board } }, span) {
  const across = span > 100 ? 20 : 10;
  const rows = Math.ceil(span / across);
  const [width, height] = [(room.width - 1) / across, Math.min(18, TRACK_HEIGHT / rows)];
  const boxes = Array.from({ length: span }, (_, before) => {
    const [x, y] = [0.5 + (before % across) * width, 0.5 + Math.floor(before / across) * height];
    const stage = board.stages.find(({ age }) => age !== null && before < age);
    const fill = outline ? WHITE : paintNamed(stage?.ground ?? "pearl");
    return [
      svg("rect", { x, y, width, height, fill, stroke: PAINT.ink, "stroke-width": 0.25 }),
      lettering(words.number(before + 1), x + width / 2, y + height / 2, 4.4, inkOn(fill)),
    ];
  });
  return h(
    "div",
    { class: "print-years" },
    h("h2", {}, words.t("print.years")),
    h("p", {}, words.t("print.years-hint", { span })),
    figure(room.width, rows * height + 1, boxes.flat()),
  );
}
