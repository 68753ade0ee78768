// Past lives: keeping each as it ends, and the list that opens them again.

/** @import { Page } from "../page.js" */
/** @import { KeptLife } from "../../app/lives.js" */
import { Lives, replayLife } from "../../app/lives.js";
import { createDialog } from "../shared/dialog.js";
import { button, byId, h, symbol } from "../shared/dom.js";
import { viewLife } from "./viewer.js";

/** @typedef {{kept: KeptLife, why: "forgotten" | "foreign"}} Remark What the list says of one. */

/**
 * @param {Page} page
 * @returns {() => HTMLElement[]} its section of the Settings
 */
export function mountLives(page) {
  const { controller, sides, preferences } = page;
  const lives = new Lives(page.store);
  /** @type {Remark | null} */
  let remark = null;
  const dialog = createDialog(page, "lives", content);
  const opener = button({ class: "button", id: "open-lives", hidden: true }, open);

  function open() {
    remark = null;
    dialog.open();
  }

  function labelOpener() {
    const count = lives.all().length;
    // It stays once shown, since the focus comes back to it when the list closes.
    if (count) opener.hidden = false;
    opener.textContent = page.words.t("lives.past-count", { count });
  }

  /** @param {number} player */
  function keep(player) {
    const { session } = controller;
    if (session.table.setup.players[player].computer) return;
    lives.keep({ session, player, sides: sides.of(session, player) }, Date.now());
  }

  /** @param {Remark | null} next */
  function redraw(next) {
    remark = next;
    dialog.refresh();
    labelOpener();
    byId("lives").querySelector(".life-remark")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeptLife} kept */
  function read(kept) {
    let life;
    try {
      life = replayLife(page.catalogue, kept);
    } catch {
      return redraw({ kept, why: "foreign" });
    }
    viewLife(page, life);
  }

  /** @param {KeptLife} kept */
  function row(kept) {
    const { words } = page;
    const { id, ending } = kept;
    const [heading, details] = describe(page, kept);
    const key = `forget-${id}`;
    if (remark?.kept.id === id && remark.why === "forgotten") {
      const undo = () => {
        lives.restore(kept);
        redraw(null);
      };
      return h(
        "li",
        { class: "life-remark" },
        h("p", { id: "life-forgotten" }, words.t("lives.forgotten")),
        button(
          { class: "button", "data-key": key, "aria-describedby": "life-forgotten" },
          undo,
          words.t("lives.undo"),
        ),
      );
    }
    const forget = () => {
      lives.forget(id);
      redraw({ kept, why: "forgotten" });
    };
    return h(
      "li",
      { "data-ending": ending },
      button(
        { "data-action": "read-life", "data-key": id },
        () => read(kept),
        h("strong", {}, heading),
        h("small", {}, details),
      ),
      button(
        {
          class: "icon-button",
          "data-action": "forget-life",
          "data-key": key,
          "aria-label": words.t("lives.forget", { life: `${heading}, ${details}` }),
        },
        forget,
        symbol("icon", "i-close"),
      ),
      remark?.kept.id === id &&
        h("p", { class: "life-remark", role: "alert" }, words.t("lives.foreign")),
    );
  }

  function content() {
    const { words } = page;
    const all = lives.all();
    if (remark?.why === "forgotten") all.push(remark.kept);
    const rows = all.sort((a, b) => b.at - a.at).map(row);
    return {
      title: words.t("lives.past"),
      body: [rows.length ? h("ul", {}, rows) : h("p", {}, words.t("lives.none"))],
    };
  }

  controller.acted.on((events) => {
    const ended = events.find((event) => event.type === "ended");
    if (!ended) return;
    const { players, over } = controller.session.state;
    players.forEach(({ ending }, at) => (at === ended.player || (over && !ending)) && keep(at));
    labelOpener();
  });
  sides.changed.on(keep);
  preferences.watch(["lang"], labelOpener);
  addEventListener("storage", labelOpener);
  byId("moves").prepend(opener);
  page.arrival("book").then(labelOpener);

  return () => {
    const label = page.words.t("lives.past-count", { count: lives.all().length });
    return [h("p", {}, button({ class: "button", "data-action": "lives" }, open, label))];
  };
}

/**
 * @param {Page} page
 * @param {KeptLife} kept
 * @returns {[string, string]} whose it was and how it ended; then its length, game and date
 */
function describe({ words, catalogue }, { game: { setup }, player, ending, years, turns, at }) {
  const seats = /** @type {{name: string, computer?: unknown}[]} */ (setup.players);
  const several = seats.filter(({ computer }) => !computer).length > 1;
  const name = seats[player].name || (several && words.t("play.player", { number: player + 1 }));
  const game = catalogue.games.find(({ id }) => id === setup.game);
  const date = new Date(at).toLocaleDateString(`${words.lang}-IN`, { dateStyle: "medium" });
  const length = game?.rules.lifespan && years
    ? words.t("lives.aged", { years, turns })
    : words.t("lives.lasted", { turns });
  return [
    [name, words.t(`end.${ending}`)].filter(Boolean).join(": "),
    [length, words.pick(game?.title), words.number(date)].filter(Boolean).join(" · "),
  ];
}
