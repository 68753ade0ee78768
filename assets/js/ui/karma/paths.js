// Choosing a school to live by, before a lone player's first throw.

/** @import { Page } from "../page.js" */
import { leaningOf } from "../../app/leaning.js";
import { pathSentence, SCHOOLS } from "../../engine/rules/paths.js";
import { ruleLine } from "../../text/rules.js";
import { createDialog } from "../shared/dialog.js";
import { button, byId, h } from "../shared/dom.js";
import { sealOf } from "../shared/entries.js";

/** @param {Page} page */
export function mountPaths(page) {
  const { archive, controller, games, preferences } = page;

  /** The school that the latest life with any leaning leaned to. */
  function suggested() {
    const book = page.book();
    const { board } = controller.session.table;
    const lives = archive.all().filter(({ setup, sides }) =>
      setup.board === board.id && sides.length
    );
    for (const { sides } of book ? lives : []) {
      const own = sides.filter(({ player }) => player === sides[0].player);
      const [leaned] = book ? leaningOf(book, board, own).leaned : [];
      if (leaned) return leaned.school;
    }
  }

  /** @param {string} [path] */
  function choose(path) {
    const { table: { setup }, origin } = controller.session;
    dialog.close();
    games.startNew({ ...setup, players: [{ ...setup.players[0], path }] }, origin);
  }

  /** @type {ReturnType<typeof createDialog>} */
  const dialog = createDialog(page, "paths", () => {
    const { words } = page;
    const { table } = controller.session;
    const leaned = suggested();
    const schools = [...SCHOOLS].sort((a, b) => Number(b === leaned) - Number(a === leaned));
    const rows = [undefined, ...schools].map((school) =>
      h(
        "li",
        {},
        button(
          {
            class: "path",
            "data-path": school ?? "",
            "aria-pressed": String(school === table.setup.players[0].path),
          },
          () => choose(school),
          school && sealOf(school),
          h("strong", {}, words.t(`paths.${school ?? "none"}-name`)),
          " ",
          school === leaned && school && h("em", {}, words.t("paths.suggested")),
          " ",
          h(
            "span",
            {},
            school ? ruleLine(words, pathSentence(table, school)) : words.t("paths.none"),
          ),
          " ",
          school && h("small", {}, words.t(`paths.${school}-ground`)),
        ),
      )
    );
    return {
      title: words.t("paths.title"),
      body: [h("p", {}, words.t("paths.about")), h("ul", {}, rows)],
    };
  });

  const opener = button({ class: "button", "data-action": "paths" }, dialog.open);
  function offer() {
    const { table: { rules, setup }, actions } = controller.session;
    const [{ path, computer }] = setup.players;
    const open = rules.paths && !actions.length && setup.players.length === 1 && !computer &&
      !setup.daily;
    if (!open) return opener.remove();
    const { words } = page;
    opener.textContent = path
      ? words.t("paths.chosen", { name: words.t(`paths.${path}-name`) })
      : words.t("paths.choose");
    if (!opener.isConnected) byId("dock").append(opener);
  }
  controller.changed.on(offer);
  preferences.watch(["lang"], offer);
}
