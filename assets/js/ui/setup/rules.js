// How the drafted game is played, what its board means, and where it comes from.

/** @import { Page } from "../page.js" */
/** @import { Table } from "../../engine/types.js" */
import { paintNamed } from "../../drawing/paint.js";
import { rulesOf } from "../../text/rules.js";
import { h, named, prose } from "../shared/dom.js";

/**
 * @param {Page} page
 * @param {Table} table
 */
export function rulesSection(page, table) {
  const { words } = page;
  const { about, history } = page.book()?.games[table.game.id] ?? {};
  const stages = table.board.stages.map(({ name, last, ground }, at, all) => {
    const swatch = h("span", { class: "swatch" });
    swatch.style.backgroundColor = paintNamed(ground);
    const range = words.t("rules.range", { first: (all[at - 1]?.last ?? 0) + 1, last });
    return h("li", {}, swatch, named(words, name), " ", h("small", {}, range));
  });
  return h(
    "section",
    { id: "rules" },
    h("h3", {}, words.t("rules.title")),
    h("ol", {}, rulesOf(words, table).map((rule) => h("li", {}, rule))),
    stages.length > 0 && h("ul", { class: "stages" }, stages),
    about && [h("h3", {}, words.t("rules.about")), prose(words, about)],
    history && [h("h3", {}, words.t("rules.history")), prose(words, history)],
  );
}
