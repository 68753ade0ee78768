// What a life of choices needs on paper: beads and scales for each player, the paths, and the
// dilemmas as cards.

/** @import { Job } from "./job.js" */
import { PAINT } from "../../drawing/paint.js";
import { pathSentence, SCHOOLS } from "../../engine/rules/paths.js";
import { balanceName } from "../../text/karma.js";
import { linkName } from "../../text/narration.js";
import { ruleLine } from "../../text/rules.js";
import { h, named } from "../shared/dom.js";
import { figure, lettering, svg } from "./figure.js";
import { sheetOf } from "./guide.js";
import { pictureUrl, WHITE } from "./outline.js";

const STRIPS = 4;

/** @param {Job} job */
export function karmaSheets(job) {
  const { words, table } = job;
  const { balance, throws, paths } = table.rules;
  if (!balance && !throws) return [];
  const schools = SCHOOLS.map((school) =>
    h(
      "p",
      {},
      h("b", {}, words.t(`paths.${school}-name`)),
      " ",
      ruleLine(words, pathSentence(table, school)),
    )
  );
  return [
    sheetOf(
      job,
      words.t("print.tracks"),
      h("p", {}, words.t("print.tracks-hint")),
      h("div", { class: "print-tracks" }, Array.from({ length: STRIPS }, () => strip(job))),
      paths && h("div", { class: "print-paths" }, h("h2", {}, words.t("paths.title")), schools),
    ),
    dilemmaCards(job),
  ];
}

/** @param {Job} job */
function strip({ words, room, table: { rules } }) {
  const [throws, most] = [rules.throws ?? 0, rules.balance ?? 0];
  const line = { fill: WHITE, stroke: PAINT.ink, "stroke-width": 0.25 };
  const pitch = (room.width - 1) / Math.max(20, throws);
  const beads = Array.from({ length: throws }, (_, at) => [
    svg("circle", { cx: 0.5 + pitch * (at + 0.5), cy: 6, r: 0.44 * pitch, ...line }),
    lettering(words.number(at + 1), 0.5 + pitch * (at + 0.5), 6, 0.36 * pitch),
  ]);
  const width = (room.width - 1) / (2 * most + 1);
  const pans = Array.from({ length: most && 2 * most + 1 }, (_, at) => [
    svg("rect", {
      x: 0.5 + at * width,
      y: 12,
      width,
      height: 14,
      ...line,
      "data-balance": at - most,
    }),
    lettering(balanceName(words, at - most), 0.5 + (at + 0.5) * width, 19, 3.6),
  ]);
  return figure(room.width, 30, [...beads, ...pans].flat());
}

/** @param {Job} job */
function dilemmaCards(job) {
  const { words, book, table: { game, board } } = job;
  const cards = Object.entries(book.dilemmas[game.id] ?? {}).flatMap(([foot, scenes = []]) =>
    scenes.map((scene) =>
      h(
        "article",
        { "data-dilemma": foot },
        scene.symbol &&
          h("img", { src: pictureUrl(job, scene.symbol), "data-picture": scene.symbol, alt: "" }),
        h("h2", {}, words.number(foot), " · ", linkName(words, board, Number(foot))),
        h("p", {}, named(words, scene.scene)),
        /** @type {const} */ (["give", "take"]).map((id) =>
          h(
            "p",
            {},
            h("b", {}, words.t(`print.${id}`, { answer: words.pick(scene[id].answer) })),
            " ",
            named(words, scene[id].then),
          )
        ),
        h("p", {}, h("b", {}, words.t("print.repaid")), " ", named(words, scene.repaid)),
      )
    )
  );
  if (!cards.length) return null;
  const hint = h("p", {}, words.t("print.dilemmas-hint"));
  return sheetOf(
    job,
    words.t("print.dilemmas"),
    hint,
    h("div", { class: "print-dilemmas" }, cards),
  );
}
