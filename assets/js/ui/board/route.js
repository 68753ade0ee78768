// Keeps the board calm: the road ahead of a token is bright, and the rest recedes under a wash.

/** @import { Page } from "../page.js" */
/** @import { Board } from "../../engine/types.js" */
/** @import { Falls } from "../../drawing/routes.js" */
import { peopleToPlay } from "../../app/turn.js";
import { boxOf, drawGrounds } from "../../drawing/grounds.js";
import { sizeOf, squaresOf } from "../../drawing/layout.js";
import { drawLink } from "../../drawing/links.js";
import { PAINT, path, picture } from "../../drawing/paint.js";
import { aimOf, squaresAhead } from "../../engine/moves.js";
import { drawing, fill, h } from "../shared/dom.js";

/**
 * @param {Page} page
 * @param {() => Falls} falls
 */
export function createRoute({ controller }, falls) {
  const [wash, bright] = ["wash", "route"].map((name) => h("div", { class: `layer ${name}` }));

  /**
   * @param {Board} board
   * @param {Page["controller"]["session"]["state"]["players"][number]} [mover] as a move finds them
   */
  function show(board, mover) {
    const { session } = controller;
    const { table, state } = session;
    const player = mover ?? state.players[peopleToPlay(session)[0] ?? state.current];
    const drawn = squaresOf(board);
    const road = [player.square, ...squaresAhead(table, player, table.longestMove)]
      .filter((square) => drawn.includes(square));
    const links = [...board.ladders, ...board.snakes].filter(({ from }) => road.includes(from));
    const lit = [...road, ...links.map(({ to }) => to), ...aimOf(table, player).squares];
    const { width, height } = sizeOf(board);
    const layer = (/** @type {string} */ markup) => drawing("", picture(width, height, markup));
    // When all is over, the whole painting shows.
    const receding = state.over && !mover ? [] : drawn.filter((square) => !lit.includes(square));
    const edge = road.map((square) => boxOf(board, square)).join("");
    // A chart has no pictures to recede, so its road is tinted instead.
    const plain = board.look === "chart";
    fill(wash, layer(plain ? path(edge, PAINT.saffron) : drawGrounds(board, receding)));
    fill(
      bright,
      layer(
        path(edge, "none", plain ? PAINT.red : PAINT.pearl, plain ? 3 : 4) +
          links.map((link) => drawLink(board, link, falls())).join(""),
      ),
    );
  }

  return { wash, bright, show };
}
