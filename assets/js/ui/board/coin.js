// The coin that is flipped for who goes first.

/** @import { Page } from "../page.js" */
import { tell } from "../../text/narration.js";
import { fill, h } from "../shared/dom.js";
import { animate, pause } from "../shared/motion.js";
import { tokenOf } from "../shared/players.js";

const SPIN_MS = 1100;
const SHOW_MS = 1100;

/** @param {Page} page */
export function createCoin(page) {
  const { controller } = page;
  const element = h("div", { class: "toss", hidden: true, "aria-hidden": "true" });
  /** @param {boolean} shown */
  function show(shown) {
    element.hidden = !shown;
    // For the styles: a :has() on the whole page would be weighed again at every change in it.
    document.documentElement.toggleAttribute("data-tossing", shown);
  }
  controller.started.on(() => show(false));
  controller.showing.on(async (event) => {
    if (event.type !== "tossed" || controller.instant) return;
    const { session } = controller;
    const count = session.state.players.length;
    const faces = [event.player, (event.player + 1) % count].map((player) =>
      h("span", { class: "coin-face" }, tokenOf(page.words, player, count))
    );
    const coin = h("div", { class: "coin" }, faces);
    const result = h("p", {}, page.words.t("play.tossing"));
    fill(element, coin, result);
    show(true);
    const spin = [0, 1, 2].map((at) => ({
      transform: `translateY(${at === 1 ? -70 : 0}%) rotateX(${at * 900}deg)`,
    }));
    await animate(controller, coin, spin, SPIN_MS, "ease-in-out");
    result.textContent = tell(page.words, session.table, [event]);
    await pause(controller, SHOW_MS);
    if (controller.session === session) show(false);
  });
  return element;
}
