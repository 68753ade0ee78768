// The "Players & rules" dialog: the game, who plays it, its options and its seed.

/** @import { Page } from "../page.js" */
/** @import { Game, Setup, Table, Top } from "../../engine/types.js" */
/** @import { Child } from "../shared/dom.js" */
import { readSeed } from "../../app/address.js";
import { boardsFor, familyOf, mainGames, setUp } from "../../engine/setup.js";
import { MAX_SEED } from "../../rng.js";
import { createDialog } from "../shared/dialog.js";
import { button, h, named } from "../shared/dom.js";
import { checkbox, field, preference, radios, select } from "../shared/fields.js";
import { showLikelyLength } from "./length.js";
import { rulesSection } from "./rules.js";
import { seatsField } from "./seats.js";

/** @typedef {Omit<Setup, "addDice"> & {addDice?: boolean}} Draft */

/**
 * @param {Page} page
 * @param {{section: (dialog: ReturnType<typeof createDialog>) => Child, reset: () => void}} waiting
 * @param {(table: Table) => Child[]} extras sections that other areas add for the drafted game
 */
export function createSetup(page, waiting, extras) {
  const { catalogue, controller, games, preferences } = page;
  /** @type {Draft} */
  let draft = controller.session.table.setup;
  let origin = games.originAgain;
  let typedSeed = "";
  /** @type {Setup["players"]} Those for whom there is no room just now, with their names. */
  let bench = [];

  /** @param {Partial<Draft>} change */
  function edit(change) {
    draft = { ...draft, ...change };
    dialog.refresh();
  }

  /** @param {number} count */
  function seatsFor(count) {
    const everyone = [...draft.players, ...bench];
    while (everyone.length < count) everyone.push({ name: "", computer: null });
    bench = everyone.splice(count);
    if (preferences.get("mode") === "classroom" && count > 1) everyone.forEach(nameTeam);
    return everyone;
  }

  /**
   * @param {Setup["players"][number]} seat
   * @param {number} at
   * @param {Setup["players"]} seats
   */
  function nameTeam(seat, at, seats) {
    for (let number = at + 1; !seat.name && !seat.computer; number++) {
      const name = page.words.t("setup.team", { number });
      if (!seats.some((other) => other.name === name)) seat.name = name;
    }
  }

  /** @param {Game} game */
  function switchTo({ id, board, rules }) {
    // Players whom a smaller game had no room for come back with a larger one.
    const full = draft.players.length === setUp(catalogue, draft).rules.maxPlayers;
    const wanted = draft.players.length + (full ? bench.length : 0);
    const players = seatsFor(Math.min(rules.maxPlayers, Math.max(rules.minPlayers, wanted)));
    for (const seat of players) Object.assign(seat, { inherits: undefined, path: undefined });
    origin = {};
    edit({ game: id, board, top: rules.tops[0], stage: null, addDice: undefined, players });
  }

  /** @param {Game} drafted */
  function gameField(drafted) {
    const { words } = page;
    const main = familyOf(catalogue, drafted);
    /** @type {(game: Game) => [string, Child[]]} */
    const option = ({ id, title, summary }) => [
      id,
      [h("strong", {}, named(words, title)), " ", summary && h("small", {}, named(words, summary))],
    ];
    const choose = (/** @type {string} */ id) =>
      catalogue.games.filter((game) => game.id === id).forEach(switchTo);
    const options = mainGames(catalogue).map(option);
    const variants = catalogue.games
      .filter((game) => game !== main && familyOf(catalogue, game) === main).map(option);
    variants.unshift([main.id, [h("strong", {}, words.t("setup.variant-usual"))]]);
    return [
      options.length > 1 && radios("game", words.t("setup.game"), options, main.id, choose),
      variants.length > 1 &&
      radios("variant", words.t("setup.variant"), variants, drafted.id, choose),
    ];
  }

  /** @param {Table} table */
  function options({ game, board, rules, setup }) {
    const { words } = page;
    /** @type {[Top, string][]} */
    const tops = rules.tops.map((top) => [top, words.t(`setup.top-${top}`)]);
    /** @type {[string, string][]} */
    const boards = boardsFor(catalogue, game).map(({ id, title }) => [id, words.pick(title)]);
    /** @type {[string, string][]} */
    const stages = board.stages.map((
      { id, name },
    ) => [id, words.t("setup.one-stage", { name: words.pick(name) })]);
    return [
      boards.length > 1 &&
      field(
        words.t("setup.board"),
        select("board", boards, board.id, (id) => edit({ board: id, stage: null })),
      ),
      tops.length > 1 &&
      radios(
        "top",
        words.t("setup.top", { last: board.squares }),
        tops,
        setup.top,
        (top) => edit({ top }),
      ),
      stages.length > 1 && field(
        words.t("setup.stage"),
        select(
          "stage",
          [["", words.t("setup.all-stages")], ...stages],
          setup.stage ?? "",
          (id) => edit({ stage: id || null }),
        ),
      ),
      game.falls === "arrows" && preference(words, preferences, "snakes"),
      rules.coin && preference(words, preferences, "hidePieces"),
    ];
  }

  /** Whether all that was changed is a name, in a game that is under way. */
  function onlyRenames() {
    const { table: { setup }, underWay } = controller.session;
    const [now, drafted] = [setup, setUp(catalogue, draft).setup];
    const unnamed = (/** @type {Setup} */ { players, daily: _, ...rest }) =>
      JSON.stringify([rest, players.map(({ computer, path }) => [computer, path])]);
    return underWay && !typedSeed && unnamed(now) === unnamed(drafted) &&
      drafted.players.some(({ name }, at) => name !== now.players[at].name);
  }

  /** @param {Table} table */
  function form(table) {
    const { words } = page;
    const seed = h("input", {
      name: "seed",
      "data-key": "seed",
      inputmode: "numeric",
      autocomplete: "off",
      value: typedSeed,
    });
    seed.addEventListener("input", () => {
      typedSeed = seed.value;
      const wrong = typedSeed.trim() && readSeed(typedSeed) === null;
      seed.setCustomValidity(wrong ? words.t("setup.bad-seed", { most: MAX_SEED }) : "");
    });
    seed.dispatchEvent(new Event("input"));
    const length = h("p", { id: "likely-length", role: "status" });
    showLikelyLength(words, table, length);
    const start = h("button", { class: "roll", "data-action": "start" });
    const startAfresh = () => {
      dialog.close();
      games.startNew({ ...draft, seed: readSeed(typedSeed) ?? undefined }, origin);
    };
    const afresh = button(
      { class: "button", "data-action": "start-afresh" },
      startAfresh,
      words.t("setup.afresh"),
    );
    const oninput = () => {
      afresh.hidden = !onlyRenames();
      start.textContent = words.t(afresh.hidden ? "setup.start" : "setup.rename");
    };
    oninput();
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!onlyRenames()) return startAfresh();
      dialog.close();
      games.rename(draft.players.map(({ name }) => name));
    };
    const reseat = (/** @type {Setup["players"]} */ players) =>
      edit(players.length === draft.players.length ? { players } : { players, addDice: undefined });
    return h(
      "form",
      { onsubmit, oninput },
      gameField(table.game),
      options(table),
      seatsField(words, table, draft.players, reseat, seatsFor),
      table.rules.twoDiceAbove !== null &&
        checkbox(
          "addDice",
          words.t("setup.add-dice"),
          table.setup.addDice,
          (addDice) => edit({ addDice }),
        ),
      field(words.t("setup.seed"), seed),
      h(
        "p",
        { class: "quiet", id: "present-seed" },
        words.t("setup.present-seed", { seed: controller.session.table.setup.seed }),
      ),
      h(
        "div",
        { class: "start" },
        length,
        afresh,
        start,
      ),
    );
  }

  /** @type {ReturnType<typeof createDialog>} */
  const dialog = createDialog(page, "setup", () => {
    const table = setUp(catalogue, draft);
    return {
      title: page.words.t("setup.title"),
      body: [form(table), waiting.section(dialog), extras(table), rulesSection(page, table)],
    };
  });
  page.arrival("book").then(dialog.refresh);

  return () => {
    draft = setUp(catalogue, games.wishAgain).setup;
    origin = games.originAgain;
    waiting.reset();
    typedSeed = "";
    bench = [];
    dialog.open();
  };
}
