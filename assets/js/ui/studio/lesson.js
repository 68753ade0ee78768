// How long the game takes, always in view, and fitting it to a lesson.

/** @import { Studio } from "./context.js" */
import { hasReading } from "../../app/book.js";
import { minutesOf, SECONDS } from "../../app/length.js";
import { catalogueOf } from "../../app/studio/compile.js";
import { MOST_MINUTES, MOST_PLAYERS, rowsOf } from "../../app/studio/draft.js";
import { isEndless } from "../../app/studio/faults.js";
import { fitted, trialsOf } from "../../app/studio/fit.js";
import { USUALLY_RIGHT } from "../../engine/rules/quiz.js";
import { fill, h, write } from "../shared/dom.js";
import { checkbox } from "../shared/fields.js";
import { actionButton, createReport, labelled, numberInput, runsOf, step } from "./fields.js";

/** @param {Studio} studio */
export function createLesson(studio) {
  const { shop, kit, words } = studio;
  const length = h("p", { class: "studio-length", "data-studio": "length", role: "status" });
  const assumed = h("p", { class: "quiet" });
  const report = createReport(studio, "fit");
  let reckoned = "";

  async function reckon() {
    const { draft } = shop;
    const { games: [{ rules }], boards: { [kit.board.id]: board } } = catalogueOf(draft, kit);
    const { players } = draft;
    const endless = isEndless(studio.faults);
    const mine = JSON.stringify([players, rules, {
      ...board,
      title: 0,
      faces: Object.keys(board.faces).filter((id) => hasReading(board, id)),
    }]);
    if (mine === reckoned) return;
    reckoned = mine;
    length.hidden = endless;
    if (endless) return;
    length.setAttribute("aria-busy", "true");
    const trials = await trialsOf(draft, kit, () => mine === reckoned);
    if (mine !== reckoned) return;
    length.removeAttribute("aria-busy");
    if (!trials) return fill(length, words.t("setup.endless"));
    const { typical, most } = minutesOf(trials);
    Object.assign(length.dataset, { typical, most });
    fill(
      length,
      h("strong", {}, words.t("studio.typical", { count: typical })),
      " ",
      h("span", {}, words.t("studio.most", { count: players, most })),
    );
    write(
      assumed,
      words.t("studio.assumed", {
        ...SECONDS,
        percent: rules.rightAnswers ?? USUALLY_RIGHT,
        games: trials.length,
      }),
    );
  }

  let [nineInTen, fitting] = [true, false];
  async function fit() {
    if (fitting) return;
    const before = shop.draft;
    fitting = true;
    report.say(
      h(
        "p",
        { class: "studio-row" },
        h("progress", { "aria-hidden": "true" }),
        words.t("studio.fitting"),
      ),
    );
    const draft = await fitted(before, kit, nineInTen ? 0.9 : 0.5, () => shop.draft === before);
    const trials = draft && await trialsOf(draft, kit, () => shop.draft === before);
    fitting = false;
    if (!draft || !trials) return report.clear();
    shop.edit(draft);
    const { typical, most } = minutesOf(trials);
    const minutes = nineInTen ? most : typical;
    const near = Math.abs(minutes - draft.minutes) <= Math.max(1, draft.minutes / 10);
    const added = rowsOf(draft).flatMap(([square, { to, title, story }]) =>
      to !== undefined && before.rows[square]?.to === undefined && (title || story) ? square : []
    );
    const key = near
      ? "studio.fitted"
      : minutes < draft.minutes
      ? "studio.fit-short"
      : "studio.fit-long";
    report.say(
      h("p", { class: !near && "studio-bad" }, words.t(key, { minutes })),
      added.length > 0 &&
        h("p", {}, words.t("studio.fit-added", { squares: runsOf(studio, added) })),
    );
  }

  /** @type {(name: "players" | "minutes", most: number) => HTMLElement} */
  const number = (name, most) =>
    labelled(
      words.t(`studio.${name}`),
      numberInput(studio, name, () => ({ value: shop.draft[name], least: 1, most }), (value) =>
        shop.edit({ ...shop.draft, [name]: value }, name)),
    );
  studio.changed.on(reckon);
  const element = step(
    "lesson",
    words.t("studio.lesson"),
    h(
      "div",
      { class: "studio-row" },
      number("players", MOST_PLAYERS),
      number("minutes", MOST_MINUTES),
      actionButton("fit", words.t("studio.fit"), fit, true),
    ),
    checkbox("nine-in-ten", words.t("studio.nine-in-ten"), nineInTen, (on) => nineInTen = on),
    report.element,
    h("p", { class: "quiet" }, words.t("studio.fit-hint")),
    assumed,
  );
  return { element, length };
}
