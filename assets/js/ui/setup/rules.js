// How the drafted game is played, what its board means, and where it comes from.

/** @import { Page } from "../page.js" */
/** @import { Table } from "../../engine/types.js" */
import { notedAs } from "../../app/book.js";
import { rulesOf } from "../../text/rules.js";
import { h, prose } from "../shared/dom.js";
import { stageKey } from "../shared/stages.js";

/**
 * @param {Page} page
 * @param {Table} table
 */
export function rulesSection(page, table) {
  const { words } = page;
  const { about, history } = page.book()?.games[notedAs(table.game)] ?? {};
  return h(
    "section",
    { id: "rules" },
    h("h3", {}, words.t("rules.title")),
    h("ol", {}, rulesOf(words, table).map((rule) => h("li", {}, rule))),
    stageKey(words, table.board),
    about && [h("h3", {}, words.t("rules.about")), prose(words, about)],
    history && [h("h3", {}, words.t("rules.history")), prose(words, history)],
  );
}
