// The dice and the Roll button, with the choice of two dice. The board and the card each have one.

/** @import { Page } from "../page.js" */
/** @import { Table } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { drawDie } from "../../drawing/pieces.js";
import { walk } from "../../engine/table.js";
import { wayFrom } from "../../text/narration.js";
import { drawing, fill, h, write } from "./dom.js";
import { animate, pause } from "./motion.js";

const TUMBLE_MS = 380;
const TUMBLE = [0, 1, 2, 3, 4].map((at) => ({
  transform: `translateY(${at % 2 ? -14 + 3 * at : 0}px) rotate(${(at - 4) * 90}deg)`,
}));

/**
 * @param {Page} page
 * @param {boolean} onCard
 */
export function createControls(page, onCard) {
  const { controller, reader } = page;
  const dice = h("div", { class: "dice", "aria-hidden": "true" });
  const main = h("button", { type: "button", class: "roll" });
  const choices = [0, 1].map((index) =>
    h("button", { type: "button", class: "choice", "data-action": "choose", "data-die": index })
  );
  const element = h("div", { class: "controls" }, dice, main, choices);

  /** @param {number[]} thrown */
  const showDice = (thrown) => fill(dice, thrown.map((pips) => drawing("die", drawDie(pips))));

  function showLastThrow() {
    const last = controller.session.turns.flat().filter((event) => event.type === "rolled").pop();
    showDice(last?.dice ?? [5]);
  }

  function render() {
    const { words } = page;
    const { table, state } = controller.session;
    const choosing = controller.ready ? state.choosing : null;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const action = mainAction(page, onCard);
    main.dataset.action = action;
    write(main, words.t(action === "again" && table.rules.race ? "play.replay" : `play.${action}`));
    const free = controller.ready || controller.waiting || action === "again";
    main.setAttribute("aria-disabled", String(!free));
    for (const part of [main, dice]) part.toggleAttribute("hidden", choosing !== null);
    choices.forEach((choice, index) => {
      choice.toggleAttribute("hidden", !choosing);
      if (!choosing) return;
      const pips = choosing[index];
      const { where, what } = prospect(words, table, state.players[state.current].square, pips);
      fill(choice, drawing("die", drawDie(pips)), h("span", {}, where, h("small", {}, what)));
      choice.setAttribute("aria-label", words.t("play.choose", { pips, where, what }));
    });
    if (focused instanceof HTMLElement && focused.hidden) (choosing ? choices[0] : main).focus();
  }

  // The second click of a double click, and a key held down, are not further presses.
  element.addEventListener("keydown", (event) => {
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  });
  main.addEventListener("click", (event) => event.detail < 2 && pressMain(page, onCard));
  choices.forEach((choice, index) => {
    choice.addEventListener("click", (event) => event.detail < 2 && chooseDie(page, index));
  });
  controller.started.on(showLastThrow);
  controller.changed.on(render);
  controller.showing.on((event) => {
    if (event.type !== "rolled") return;
    showDice(event.dice);
    for (const die of dice.children) animate(controller, die, TUMBLE, TUMBLE_MS, "ease-out");
    return pause(controller, TUMBLE_MS);
  });
  page.preferences.watch(["lang"], render);
  reader.turned.on(render);
  showLastThrow();
  render();
  return element;
}

/**
 * What the main button would do, whether pressed by hand or by a key.
 * @param {Page} page
 * @param {boolean} onCard
 */
export function pressMain(page, onCard) {
  const { controller, reader, games } = page;
  const roll = async () => {
    if (controller.ready && !controller.session.state.choosing) {
      await controller.play({ type: "roll" });
    }
  };
  const action = mainAction(page, onCard);
  if (action === "again") return games.playAgain();
  if (action === "continue") return reader.close();
  if (onCard) return reader.playFromCard(roll);
  if (controller.ready) reader.playFromBoard();
  return roll();
}

/**
 * @param {Page} page
 * @param {number} index
 */
export function chooseDie({ controller }, index) {
  if (controller.ready && controller.session.state.choosing) {
    controller.play({ type: "choose", index });
  }
}

/**
 * @param {Page} page
 * @param {boolean} onCard
 */
function mainAction({ controller, reader }, onCard) {
  if (controller.session.state.over && controller.moving === null) return "again";
  return controller.waiting && reader.leaf && !(onCard && reader.personToPlay)
    ? "continue"
    : "roll";
}

/**
 * Where a die would lead, for the player choosing between two.
 * @param {Words} words
 * @param {Table} table
 * @param {number} from
 * @param {number} pips
 */
export function prospect(words, table, from, pips) {
  const { landing } = walk(table, from, pips);
  if (landing === null) {
    const what = words.t(table.setup.top === "fall" ? "end.fall" : "play.no-move");
    return { where: words.t("play.past", { square: table.board.squares }), what };
  }
  const goal = landing === table.board.goal && words.t(table.rules.race ? "end.won" : "board.goal");
  return {
    where: words.t("play.to", { square: landing }),
    what: goal || wayFrom(words, table, landing),
  };
}
