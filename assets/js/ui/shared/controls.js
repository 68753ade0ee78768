// The dice and the main button. The dock has one, and so has a card that lies apart from the dock.

/** @import { Page } from "../page.js" */
import { peopleToPlay } from "../../app/turn.js";
import { drawDie } from "../../drawing/pieces.js";
import { drawing, fill, h, write } from "./dom.js";
import { animate, pause } from "./motion.js";
import { fallOf, oldDie } from "./old-dice.js";

const TUMBLE_MS = 380;
const FALL_MS = 620;
const TUMBLE = [0, 1, 2, 3, 4].map((at) => ({
  transform: `translateY(${at % 2 ? -14 + 3 * at : 0}px) rotate(${(at - 4) * 90}deg)`,
}));

/** @param {Page} page */
export function createControls(page) {
  const { controller, reader } = page;
  const dice = h("div", { class: "dice", "aria-hidden": "true" });
  const main = h("button", { type: "button", class: "roll" });
  const element = h("div", { class: "controls" }, dice, main);
  const onCard = () => element.closest("#card") !== null;

  /** @param {number[]} thrown */
  function showDice(thrown) {
    const { table, turns } = controller.session;
    const shown = (/** @type {number} */ pips) =>
      table.rules.die?.look ? oldDie(table, pips, turns.length) : drawing("die", drawDie(pips));
    fill(dice, thrown.map(shown));
  }

  function showLastThrow() {
    const last = controller.session.turns.flat().filter((event) => event.type === "rolled").pop();
    showDice(last?.dice ?? controller.session.table.die.faces.slice(-2).slice(0, 1));
  }

  function render() {
    const { table, state } = controller.session;
    const action = mainAction(page, onCard());
    const key = action === "again" && table.rules.race ? "play.replay" : `play.${action}`;
    main.dataset.action = action;
    const shells = action === "roll" && table.rules.die?.look === "cowries";
    write(main, page.words.t(shells ? "play.roll-cowries" : key));
    main.setAttribute(
      "aria-disabled",
      String(action === "roll" && !controller.ready && !controller.waiting),
    );
    main.hidden = controller.ready && state.choice !== null;
  }

  onePress(main, () => pressMain(page, onCard()));
  controller.started.on(showLastThrow);
  controller.changed.on(render);
  controller.showing.on((event) => {
    if (event.type !== "rolled") return;
    showDice(event.dice);
    const falling = dice.querySelectorAll(".cowrie, .stick");
    falling.forEach((each, at) => animate(controller, each, fallOf(at), FALL_MS));
    if (falling.length) return pause(controller, FALL_MS);
    for (const die of dice.children) animate(controller, die, TUMBLE, TUMBLE_MS, "ease-out");
    return pause(controller, TUMBLE_MS);
  });
  page.preferences.watch(["lang"], render);
  // After the card has heard of it, which may take this into itself.
  reader.turned.on(() => queueMicrotask(render));
  showLastThrow();
  render();
  return element;
}

/**
 * The second click of a double click, and a key held down, are not further presses.
 * @template {HTMLElement} T
 * @param {T} control
 * @param {() => unknown} press
 */
export function onePress(control, press) {
  control.addEventListener("keydown", (event) => {
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  });
  control.addEventListener("click", (event) => event.detail < 2 && press());
  return control;
}

/**
 * What the main button would do, whether pressed by hand or by a key.
 * @param {Page} page
 * @param {boolean} onCard
 */
export function pressMain(page, onCard) {
  const { controller, reader, games } = page;
  const roll = async () => {
    if (controller.ready && !controller.session.state.choice) {
      await controller.play({ type: "roll" });
    }
  };
  const action = mainAction(page, onCard);
  if (action === "again") return games.playAgain();
  if (action === "hurry") controller.hurry();
  if (action !== "roll") return reader.close();
  if (onCard) return reader.playFromCard(roll);
  if (controller.ready) reader.playFromBoard();
  return roll();
}

/**
 * @param {Page} page
 * @param {number | undefined} index among all the offers
 */
export function chooseOffer({ controller }, index) {
  if (index !== undefined && controller.ready && controller.session.state.choice) {
    controller.play({ type: "choose", index });
  }
}

/**
 * @param {Page} page
 * @param {boolean} onCard
 */
export function mainAction({ controller, reader }, onCard) {
  const { session, moving, waiting } = controller;
  const shown = moving !== null && !session.table.setup.players[moving].computer;
  if (session.state.over) return moving === null ? "again" : "roll";
  if (!peopleToPlay(session).length) return shown ? "roll" : "hurry";
  return waiting && reader.leaf && !onCard ? "continue" : "roll";
}
