// The list of past lives, which opens them again.

/** @import { Page } from "../page.js" */
/** @import { KeptLife, SavedGame } from "../../app/stored/saved-game.js" */
import { isFormat1 } from "../../app/stored/format-1.js";
import { createDialog } from "../shared/dialog.js";
import { button, byId, h, write } from "../shared/dom.js";
import { createKeptList, whatAndWhen } from "./kept-list.js";
import { viewLife } from "./viewer.js";

/**
 * @param {Page} page
 * @returns {() => HTMLElement[]} its section of the Settings
 */
export function mountLives(page) {
  const { archive, preferences, store } = page;
  const actions = { open: "read-life", remove: "forget-life" };
  const list = createKeptList(
    page,
    actions,
    (session, { part }) => viewLife(page, session.lifeOf(+part)),
  );
  /** @type {ReturnType<typeof createDialog>} */
  const dialog = createDialog(page, "lives", content);
  const opener = button({ class: "button", id: "open-lives", hidden: true }, open);
  const inSettings = button({ class: "button", "data-action": "lives", "data-key": "lives" }, open);

  function open() {
    list.reset();
    dialog.open();
  }

  function label() {
    const count = archive.all().filter((saved) => !archive.isForeign(saved))
      .flatMap(({ lives, gone }) => lives.filter(({ player }) => !gone[player])).length;
    // It stays once shown, since the focus comes back to it when the list closes.
    if (count) opener.hidden = false;
    for (const each of [opener, inSettings]) {
      write(each, page.words.t("lives.past-count", { count }));
    }
  }

  function content() {
    const { words } = page;
    const all = archive.all();
    const items = all.flatMap((saved) => saved.lives.map((life) => ({ saved, life })))
      .sort((a, b) => b.life.at - a.life.at)
      .map(({ saved, life }) => ({
        saved,
        part: String(life.player),
        ending: life.ending,
        describe: () => describe(page, saved, life),
      }));
    const unread = archive.ids().length - all.length + store.names().filter(isFormat1).length;
    return {
      title: words.t("lives.past"),
      body: [
        items.length ? list.draw(items, dialog.refresh) : h("p", {}, words.t("lives.none")),
        unread > 0 &&
        h("p", { id: "unread", class: "quiet" }, words.t("kept.unread", { count: unread })),
      ],
    };
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let counting;
  function later() {
    clearTimeout(counting);
    counting = setTimeout(label);
  }
  archive.changed.on(later);
  preferences.watch(["lang"], label);
  addEventListener("storage", later);
  byId("moves").prepend(opener);
  page.arrival("book").then(later);

  return () => {
    label();
    return [h("p", {}, inSettings)];
  };
}

/**
 * @param {Page} page
 * @param {SavedGame} saved
 * @param {KeptLife} life
 * @returns {[string, string]} whose it was and how it ended; then its length, game and date
 */
function describe(page, saved, { player, ending, years, turns, at }) {
  const { words, catalogue } = page;
  const { players: seats, game } = saved.setup;
  const several = seats.filter(({ computer }) => !computer).length > 1;
  const name = seats[player].name || (several && words.t("play.player", { number: player + 1 }));
  const aged = years && catalogue.games.find(({ id }) => id === game)?.rules.lifespan;
  const length = words.t(aged ? "lives.aged" : "lives.lasted", { years, turns });
  return [
    [name, words.t(`end.${ending}`)].filter(Boolean).join(": "),
    [length, ...whatAndWhen(page, saved, at)].filter(Boolean).join(" · "),
  ];
}
