// The small board in an account, which can be played again move by move.

/** @import { Page } from "../page.js" */
/** @import { Life } from "../../app/session.js" */
/** @import { Words } from "../../text/words.js" */
import { stepsOf } from "../../app/biography.js";
import { sizeOf } from "../../drawing/layout.js";
import { nameOf, tell } from "../../text/narration.js";
import { button, h, penOf } from "../shared/dom.js";
import { paintMap, stopsOf } from "./map.js";

const SCALE = 1.25;
const STEP_MS = 1100;

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 */
export function createReplay(page, words, life) {
  const steps = stepsOf(life);
  const { width, height } = sizeOf(life.session.table.board);
  const canvas = h("canvas", {
    class: "life-map",
    width: width * SCALE,
    height: height * SCALE,
    role: "img",
    "aria-label": words.t("lives.map", { squares: words.number(stopsOf(steps).join(", ")) }),
  });
  const slider = h("input", {
    type: "range",
    min: 1,
    max: steps.length,
    value: steps.length,
    "aria-label": words.t("lives.step"),
    "data-key": "life-step",
  });
  const caption = h("p", { class: "life-move", "aria-hidden": "true" });
  const player = button(
    { class: "button", "data-action": "replay", "data-key": "life-replay" },
    () => (timer ? stop() : start()),
    words.t("lives.replay"),
  );
  const table = seenByAnyone(words, life);
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;

  /** @param {boolean} captioned */
  async function show(captioned) {
    const count = Number(slider.value);
    const told = tell(words, table, steps[count - 1]?.events ?? []);
    slider.setAttribute("aria-valuetext", told);
    if (captioned) caption.textContent = told;
    const painted = await paintMap(page, words, life, steps.slice(0, count), SCALE);
    if (count !== Number(slider.value)) return;
    penOf(canvas).drawImage(painted, 0, 0);
    canvas.dataset.steps = String(count);
  }

  function start() {
    if (slider.value === slider.max) slider.value = "1";
    player.textContent = words.t("lives.pause");
    timer = setInterval(() => {
      if (!canvas.offsetParent) return stop();
      slider.stepUp();
      show(true);
      if (slider.value === slider.max) stop();
    }, STEP_MS);
    show(true);
  }

  function stop() {
    clearInterval(timer);
    timer = undefined;
    player.textContent = words.t("lives.replay");
  }

  slider.addEventListener("input", () => {
    stop();
    show(true);
  });
  show(false);
  const controls = steps.length > 1 && h("div", { class: "life-controls" }, player, slider);
  return h("div", { class: "life-replay" }, canvas, controls, caption);
}

/**
 * Whoever opens a link is not the "you" who played it.
 * @param {Words} words
 * @param {Life} life
 */
function seenByAnyone(words, { session: { table }, player }) {
  if (nameOf(words, table, player) !== words.t("play.you")) return table;
  const players = table.setup.players.map((seat, at) =>
    at === player ? { ...seat, name: words.t("lives.someone") } : seat
  );
  return { ...table, setup: { ...table.setup, players } };
}
