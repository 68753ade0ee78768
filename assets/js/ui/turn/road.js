// The road ahead: a token's own square and the six beyond it. A choice is made by tapping its place.

/** @import { Page } from "../page.js" */
/** @import { Player } from "../../engine/types.js" */
/** @import { Prospect } from "../../app/turn.js" */
import { FALL } from "../../app/book.js";
import { prospectsOf } from "../../app/turn.js";
import { drawDie } from "../../drawing/pieces.js";
import { aimOf, squaresAhead } from "../../engine/moves.js";
import { linkFrom } from "../../engine/table.js";
import { describeSquare, titleOf } from "../../text/narration.js";
import { offerLine } from "../../text/news.js";
import { chooseOffer, onePress } from "../shared/controls.js";
import { drawing, fill, h } from "../shared/dom.js";
import { emsAcross, inscription } from "../shared/inscription.js";
import { tokenOf } from "../shared/players.js";
import { squarePicture } from "../shared/square-picture.js";
import { signed } from "./tally.js";

const TILES = 7;
const MOST_TOKENS = 3;

/** @typedef {{square: number, prospect?: Prospect}} Place one past the last square is the fall */

/** @param {Page} page */
export function createRoad(page) {
  const { controller, reader } = page;
  const element = h("ol", { class: "road" });

  /** @param {number} player */
  function placesFor(player) {
    const { session } = controller;
    const { table, state } = session;
    const { squares } = table.board;
    const road = [state.players[player].square, ...squaresAhead(table, state.players[player])];
    if (road.length < TILES && table.setup.top === "fall") road.push(squares + 1);
    /** @type {Place[]} */
    const places = road.map((square) => ({ square }));
    for (const prospect of controller.ready ? prospectsOf(session) : []) {
      const { landed, rest, ending } = prospect.route;
      const square = ending ? squares + 1 : landed ?? rest;
      const free = places.find((place) => place.square === square && !place.prospect);
      const beside = places.map((place) => place.square <= square).lastIndexOf(true);
      if (free) free.prospect = prospect;
      else places.splice(beside + 1, 0, { square, prospect });
    }
    // Offers beyond the six take the room of squares that are on no offer.
    for (let at = places.length - 1; places.length > TILES && at > 0; at--) {
      if (!places[at].prospect) places.splice(at, 1);
    }
    return places;
  }

  /**
   * @param {Place} place
   * @param {number} player
   * @param {boolean} own whether the token stands here
   */
  function tile({ square, prospect }, player, own) {
    const { words } = page;
    const { session } = controller;
    const { table, state } = session;
    const { board } = table;
    const id = square > board.squares ? FALL : square;
    const opens = id === FALL ? FALL in board.faces : square > 0;
    const standing = state.players.flatMap(({ square: at, ending }, index) =>
      at === square && !ending && (index === player ? own : square > 0) ? index : []
    ).sort((a, b) => Number(b === player) - Number(a === player)).slice(0, MOST_TOKENS);
    const [kind, leads] = wayOf(page, square, state.players[player]);
    const title = id === FALL
      ? words.t("end.fall")
      : square
      ? titleOf(words, table, id)
      : words.t("play.start");
    const label = prospect
      ? offerLine(words, table, state.players[player], prospect)
      : id !== FALL && square
      ? describeSquare(words, session, square)
      : title;
    // A dilemma's answers are in its scene, and these only lead to the same places.
    const inScene = state.choice?.kind === "dilemma" && prospect?.offer.foot !== undefined;
    const earns = prospect?.offer.earns;
    const face = board.faces[id];
    const written = inscription(board, id, page.preferences.get("romanised"));
    const control = h(
      "button",
      {
        type: "button",
        class: "tile",
        tabindex: !prospect && -1,
        "aria-label": label,
        "data-ahead": id !== FALL && square,
        "data-own": own,
        "data-way": kind,
        "data-bare": !face?.symbol && !face?.emoji && !written,
        "data-inscribed": written &&
          (written.lang.split("-")[0] === words.langOf(face?.title) ? "plain" : "glossed"),
        ...prospect &&
          {
            "data-action": "choose",
            "data-die": prospect.index,
            "data-offer": !inScene && prospect.offer.id,
          },
      },
      h(
        "span",
        { class: "tile-face" },
        squarePicture(board, square ? id : -1, true),
        written,
        id !== FALL && square > 0 && h("span", { class: "number" }, words.number(square)),
        h(
          "span",
          { class: "tile-tokens" },
          standing.map((at) => tokenOf(words, at, state.players.length)),
        ),
        prospect?.offer.id === "count" && drawing("die", drawDie(prospect.offer.pips)),
        earns ? h("span", { class: "earns", "data-up": earns > 0 }, signed(words, earns)) : null,
      ),
      h("span", { class: "tile-title" }, title),
      h("span", { class: "tile-way" }, leads || (prospect && own ? words.t("karma.stay") : "")),
    );
    if (written) control.style.setProperty("--title-ems", String(emsAcross(title)));
    const press = () => prospect ? chooseOffer(page, prospect.index) : opens && reader.openCard(id);
    return h("li", {}, onePress(control, press));
  }

  /** @param {number} player */
  function show(player) {
    const places = placesFor(player);
    const own = places.findIndex(({ square }) =>
      square === controller.session.state.players[player].square
    );
    element.setAttribute("aria-label", page.words.t("play.road"));
    element.toggleAttribute("data-choosing", places.some(({ prospect }) => prospect));
    fill(element, places.map((place, at) => tile(place, player, at === own)));
  }

  controller.acted.on(() => {
    element.removeAttribute("data-choosing");
    for (const offer of element.querySelectorAll("[data-die]")) {
      for (const name of ["data-offer", "data-action", "data-die"]) offer.removeAttribute(name);
    }
  });
  /** @param {number} square which the token has come to, in a move that is being shown */
  const light = (square) =>
    element.querySelector(`[data-ahead="${square}"]`)?.setAttribute("data-reached", "");
  return { element, show, light };
}

/**
 * @param {Page} page
 * @param {number} square
 * @param {Player} player
 * @returns {[string | null, string]} what kind of square it is, and a word or number for where it leads
 */
function wayOf({ words, controller: { session: { table } } }, square, player) {
  const { board, finishAbove } = table;
  // The snake or ladder under a token's feet was not taken, unless a throw takes it.
  const link = square !== player.square || linkFrom(board, square)?.on
    ? linkFrom(board, square)
    : null;
  const aim = aimOf(table, player);
  if (square > board.squares) return ["down", words.t("end.fall")];
  if (aim.squares.includes(square)) return ["goal", words.t(`play.aim-${aim.ending}`)];
  if (square > (finishAbove ?? Infinity)) return ["goal", words.t("play.finish")];
  if (!link) return [null, ""];
  return [
    link.to > square ? "up" : "down",
    link.to ? words.number(link.to) : words.t("play.start"),
  ];
}
