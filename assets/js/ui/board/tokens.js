// The tokens: where each stands, and how it walks, climbs and is swallowed.
// Each is one square in size and moves by percentages, so a resize cannot put it off its square.

/** @import { Page } from "../page.js" */
/** @import { GameEvent } from "../../engine/types.js" */
/** @import { Point } from "../../drawing/paint.js" */
/** @import { Falls } from "../../drawing/routes.js" */
import { Signal } from "../../app/signal.js";
import { boardInView } from "../../drawing/in-view.js";
import { BORDER, CELL, cellOf, sizeOf } from "../../drawing/layout.js";
import { fallRoute, routeOf } from "../../drawing/routes.js";
import { linkFrom } from "../../engine/table.js";
import { fill, h } from "../shared/dom.js";
import { animate, pause } from "../shared/motion.js";
import { tokenOf } from "../shared/players.js";

const STEP_MS = 190;
/** Long enough to see where a token has come to, before a card covers the board. */
const LINGER_MS = 380;
const ALONE = 0.64;
const BEAD = 0.38;
const SWALLOWED = 0.28;

/** @typedef {{x: number, y: number, scale: number}} Spot its centre, in squares from the top left */

/**
 * @param {Page} page
 * @param {() => Falls} falls
 */
export function createTokens(page, falls) {
  const { controller, preferences } = page;
  const element = h("div", { class: "tokens", "aria-hidden": "true" });
  /** @type {Signal<{player: number, square: number}>} A step waits on any promise returned. */
  const stepping = new Signal();
  /** @type {HTMLElement[]} */
  let tokens = [];
  /** @type {number[]} Where each is seen to be, which during a move trails the state. */
  let squares = [];
  let due = 0;

  /**
   * @param {number} player
   * @returns {Spot}
   */
  function spotOf(player) {
    const board = boardInView(controller.session);
    const square = squares[player];
    const { rows, columns } = sizeOf(board);
    if (!square) {
      // The waiting tokens are beads along the border, and the next to play stands out.
      const largest = Math.min(0.5, Math.max(BEAD, columns / 20));
      const gap = Math.min(largest, columns / squares.length);
      const scale = player === due ? largest : Math.min(gap, BEAD);
      const below = Math.max(BORDER / CELL, scale - 0.08) / 2;
      return { x: gap * (player + 0.5), y: rows + below, scale };
    }
    const [column, row] = cellOf(board, square);
    const sharing = squares.flatMap((other, at) =>
      other && String(cellOf(board, other)) === `${column},${row}` ? at : []
    );
    const across = Math.ceil(Math.sqrt(sharing.length));
    const down = Math.ceil(sharing.length / across);
    const at = sharing.indexOf(player);
    return {
      x: column + (across === 1 ? 0.62 : ((at % across) + 0.5) / across),
      y: row + (down === 1 ? 0.68 : 0.24 + (0.76 * (Math.floor(at / across) + 0.5)) / down),
      scale: Math.min(ALONE, columns / 11, 1.2 / across),
    };
  }

  function arrange() {
    tokens.forEach((token, player) => token.style.transform = frame(spotOf(player)).transform);
  }

  function settle() {
    const { state } = controller.session;
    squares = state.players.map(({ square, ending }) => ending === "fall" ? 0 : square);
    due = state.current;
    tokens.forEach((token, player) => {
      token.dataset.at = String(state.players[player].square);
      token.classList.toggle("outside", !squares[player]);
      token.classList.toggle("current", player === state.current && !state.over);
      token.classList.toggle(
        "ended",
        ["fall", "years"].includes(state.players[player].ending ?? ""),
      );
    });
    arrange();
  }

  function dress() {
    tokens.forEach((token, player) => fill(token, tokenOf(page.words, player, tokens.length)));
    element.hidden = preferences.get("hidePieces") && controller.session.table.rules.coin;
  }

  /**
   * @param {number} player
   * @param {number} square
   * @param {number} duration
   * @param {(from: Spot, to: Spot) => Spot[]} between
   * @param {string} [easing]
   */
  function travel(player, square, duration, between, easing) {
    const from = spotOf(player);
    squares[player] = square;
    tokens[player].classList.toggle("outside", !square);
    const to = spotOf(player);
    arrange();
    const frames = [from, ...between(from, to), to].map(frame);
    return animate(controller, tokens[player], frames, duration, easing);
  }

  /**
   * @param {number} player
   * @param {number} square
   * @param {Point[]} route
   * @param {number} scale
   */
  function follow(player, square, route, scale) {
    const spots = route.filter((_, at) => at % 2 === 0).map(([x, y]) => (
      { x: (x - BORDER) / CELL, y: (y - BORDER) / CELL, scale }
    ));
    return travel(player, square, 600 + 12 * route.length, () => spots, "ease-in-out");
  }

  /** @param {GameEvent} event */
  async function show(event) {
    const { session } = controller;
    const board = boardInView(session);
    const { player } = event;
    if (event.type === "walked") {
      for (const square of event.path) {
        await Promise.all(stepping.send({ player, square }));
        if (controller.session !== session) return;
        await travel(player, square, STEP_MS, hop);
      }
    } else if (event.type === "climbed" || event.type === "slid") {
      const link = linkFrom(board, event.from);
      if (!link || controller.session !== session) return;
      const scale = event.type === "slid" && falls() !== "arrows" ? SWALLOWED : ALONE;
      await follow(player, event.to, routeOf(board, link, falls()), scale);
      await pause(controller, LINGER_MS);
    } else if (event.type === "landed") {
      await pause(controller, LINGER_MS);
    } else if ("back" in event) {
      await travel(player, event.back, 550, hop, "ease-in-out");
    } else if (event.type === "ended" && event.ending === "fall") {
      await follow(player, 0, fallRoute(board), SWALLOWED);
    }
  }

  controller.started.on(() => {
    tokens = controller.session.state.players.map((_, at) =>
      h("div", { class: "token", "data-token": at })
    );
    fill(element, tokens);
    dress();
    settle();
  });
  controller.showing.on(show);
  controller.rested.on(settle);
  preferences.watch(["lang", "hidePieces"], dress);
  return { element, stepping, arrange };
}

/** @param {Spot} spot */
function frame({ x, y, scale }) {
  return { transform: `translate(${100 * (x - 0.5)}%, ${100 * (y - 0.5)}%) scale(${scale})` };
}

/**
 * @param {Spot} from
 * @param {Spot} to
 */
function hop(from, to) {
  return [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 0.22, scale: ALONE * 1.15 }];
}
