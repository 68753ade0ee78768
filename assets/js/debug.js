// `window.mp`, for scripts and tests. Its names are a public interface: see docs/interface.md.

/** @import { Page } from "./ui/page.js" */
/** @import { Wish } from "./engine/setup.js" */
/** @import { Language } from "./engine/types.js" */
/** @import { Speaker } from "./platform/audio.js" */
import { cardOf, entryOf, isCardOn } from "./app/book.js";
import { reviewOf } from "./app/review.js";
import { diceThrown } from "./engine/moves.js";
import { setUp } from "./engine/setup.js";
import { pictureSvg } from "./platform/pictures.js";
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
    if (state.choice && controller.moving === null) return;
    const count = diceThrown(table, state.players[state.current]);
    await controller.play({ type: "roll", dice: diceFor(pips, count, table.setup.addDice) });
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
    /** @param {Partial<Wish> & {balance?: number, path?: string}} [asked] */
    newGame({ balance, path, ...wish } = {}) {
      const game = wish.game ?? games.wishAgain.game;
      const { players } = setUp(page.catalogue, { ...wish, game, seed: 0 }).setup;
      const born = { ...balance && { inherits: { balance } }, ...path && { path } };
      return games.startNew({
        ...wish,
        game,
        players: players.map((seat) => ({ ...seat, ...born })),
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
      if (controller.session.state.choice) await controller.play({ type: "choose", index });
    },
    /** @param {number} square */
    jump: (square) => controller.play({ type: "jump", square }),
    instant: (on = true) => void (controller.skipsTime = on),
    state() {
      const { table, state: { current, choice, over, winner, players } } = controller.session;
      const asking = choice?.kind === "quiz";
      return {
        game: table.game.id,
        seed: table.setup.seed,
        current,
        choosing: choice && [...players[current].thrown],
        ...table.board.quizzes && { asking: asking ? players[current].square : null },
        ...(table.modules.some((rule) => rule.offers && rule.chooses) &&
          {
            offers: choice && !asking ? choice.options.map(({ id, pips }) => ({ id, pips })) : null,
          }),
        over,
        winner,
        players: players.map(({ square, counters, ending }, at) => (
          { name: nameOf(page.words, table, at), square, ...counters, ending }
        )),
      };
    },
    /** @param {number} [player] the first whose life has ended, if not given */
    review(player = controller.session.state.players.findIndex(({ ending }) => ending)) {
      const { session } = controller;
      if (!session.state.players[player]?.ending) throw new RangeError("That life has not ended.");
      const { start, turns } = reviewOf({ session, player });
      return { start, turns: turns.map(({ fate, effort }) => ({ fate, effort })) };
    },
    /** Every event so far, turn by turn. */
    turns: () => structuredClone(controller.session.turns),
    /** @param {number} [seed] */
    seed(seed) {
      if (seed !== undefined) {
        games.startNew({ ...controller.session.table.setup, daily: undefined, seed });
      }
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
    /** @param {number | string} square */
    async picture(square) {
      const symbol = controller.session.table.board.faces[cardId(square)]?.symbol;
      await page.arrival("pictures");
      return symbol ? pictureSvg(symbol) : null;
    },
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
 * @param {number | number[] | undefined} pips
 * @param {number} count
 * @param {boolean} added
 */
function diceFor(pips, count, added) {
  if (pips === undefined || pips === null) return undefined;
  if (Array.isArray(pips)) return [...pips];
  if (count === 1) return [pips];
  return added ? [Math.ceil(pips / 2), Math.floor(pips / 2)] : [pips, pips];
}
