// `window.mp`, for scripts and tests. Its names are a public interface: see docs/interface.md.

/** @import { Page } from "./ui/page.js" */
/** @import { Wish } from "./engine/setup.js" */
/** @import { Language } from "./engine/types.js" */
/** @import { Speaker } from "./platform/audio.js" */
import { cardOf, entryOf, isCardOn } from "./app/book.js";
import { throwFrom } from "./engine/table.js";
import { nameOf, titleOf } from "./text/narration.js";
import { plainText } from "./ui/shared/dom.js";

/**
 * @param {Page} page
 * @param {{age: () => object, sheetHeight: () => number, speaker: Speaker}} parts
 */
export function createHelpers(page, { age, sheetHeight, speaker }) {
  const { controller, games, reader, preferences } = page;

  /** @param {number | number[]} [pips] */
  const roll = async (pips) => {
    const { table, state } = controller.session;
    if (state.choosing && controller.moving === null) return;
    const kind = throwFrom(table, state.players[state.current].square);
    await controller.play({ type: "roll", dice: diceFor(kind, pips) });
  };

  /** @param {number | string} square */
  function cardId(square) {
    if (isCardOn(controller.session.table.board, String(square))) return String(square);
    throw new RangeError(`There is no card ${square}.`);
  }

  /**
   * @template T
   * @param {(book: import("./app/book.js").Book) => T} use
   */
  function withBook(use) {
    const book = page.book();
    return book ? use(book) : page.bookWhenReady().then(use);
  }

  return {
    /** @param {Partial<Wish>} [wish] */
    newGame(wish = {}) {
      const { game } = controller.session.table.setup;
      return games.startNew({
        ...wish,
        game: wish.game ?? game,
        seed: wish.seed ?? games.linkedSeed,
      });
    },
    /** @param {number | number[]} [pips] */
    roll(pips) {
      if (controller.ready) reader.playFromBoard();
      return roll(pips);
    },
    /** @param {number | number[]} [pips] */
    rollFromCard: (pips) => reader.playFromCard(() => roll(pips)),
    /** @param {number} index */
    async choose(index) {
      if (controller.session.state.choosing) await controller.play({ type: "choose", index });
    },
    /** @param {number} square */
    jump: (square) => controller.play({ type: "jump", square }),
    instant: (on = true) => void (controller.instant = on),
    state() {
      const { table, state: { current, choosing, over, winner, players } } = controller.session;
      return {
        game: table.game.id,
        seed: table.setup.seed,
        current,
        choosing: choosing && [...choosing],
        over,
        winner,
        players: players.map(({ square, years, ending }, at) => (
          { name: nameOf(page.words, table, at), square, years, ending }
        )),
      };
    },
    /** Every event so far, turn by turn. */
    turns: () => structuredClone(controller.session.turns),
    /** @param {number} [seed] */
    seed(seed) {
      if (seed !== undefined) games.startNew({ ...controller.session.table.setup, seed });
      return controller.session.table.setup.seed;
    },
    /** @param {number | string} square */
    open: (square) => reader.openCard(cardId(square)),
    /** @param {string} id */
    entry: (id) =>
      withBook((book) => {
        if (!entryOf(book, id)) throw new RangeError(`The Codex has no entry "${id}".`);
        reader.open({ kind: "entry", id });
      }),
    close: () => reader.close(),
    /** @param {number | string} square */
    card: (square) =>
      withBook((book) => {
        const { words } = page;
        const { table } = controller.session;
        const card = cardOf(book, table.board, cardId(square));
        const { lead, moment, mirror, dispute, note, child, question } = card;
        const prose = {
          lead,
          moment,
          mirror,
          dispute,
          note,
          child,
          question,
          gloss: card.quote?.gloss,
        };
        return {
          title: titleOf(words, table, square),
          ...Object.fromEntries(
            Object.entries(prose).map(([name, text]) => [name, plainText(words, text)]),
          ),
          voices: card.voices.map(({ school, text }) => ({ school, text: plainText(words, text) })),
          iast: card.quote?.iast ?? "",
          sources: card.sources.map(({ work, locator, cite }) => (
            { work, locator, ...(cite && { cite: words.pick(cite) }) }
          )),
          people: [...card.people],
          emoji: table.board.faces[square]?.emoji ?? "",
          description: words.pick(card.description),
        };
      }),
    /** @param {Language} lang */
    setLang: (lang) => preferences.set("lang", lang),
    sheet: () => ({
      open: reader.leaf !== null,
      square: reader.leaf?.kind === "card" ? Number(reader.leaf.id) || reader.leaf.id : null,
      height: sheetHeight(),
      further: reader.further,
      rolledFrom: reader.rolledFrom,
    }),
    age,
    audio: () => ({
      muted: preferences.get("muted"),
      drone: preferences.get("drone"),
      state: speaker.state,
    }),
    /** @param {"auto" | "high" | "low"} [quality] */
    quality(quality) {
      if (quality) preferences.set("quality", quality);
      return document.documentElement.dataset.quality;
    },
  };
}

/**
 * One number shows on both dice of a choice, and is the total of two dice that are added.
 * @param {"one" | "choice" | "added"} kind
 * @param {number | number[]} [pips]
 */
function diceFor(kind, pips) {
  if (pips === undefined || pips === null) return undefined;
  if (Array.isArray(pips)) return [...pips];
  if (kind === "added") return [Math.ceil(pips / 2), Math.floor(pips / 2)];
  return kind === "choice" ? [pips, pips] : [pips];
}
