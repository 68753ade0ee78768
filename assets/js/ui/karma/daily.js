// A life a day: today's, and the days before it. There is no streak to lose.

/** @import { Page } from "../page.js" */
import { firstAttempts, gameOfChoices } from "../../app/births.js";
import { localDay } from "../../platform/device.js";
import { createDialog } from "../shared/dialog.js";
import { button, h } from "../shared/dom.js";

const DAYS_SHOWN = 7;

/**
 * @param {Page} page
 * @returns {(() => void) | undefined} opens the list, if the page has such a game
 */
export function createDaily(page) {
  const { archive, catalogue, games } = page;
  if (!gameOfChoices(catalogue)) return;

  /** @type {ReturnType<typeof createDialog>} */
  const dialog = createDialog(page, "daily", () => {
    const { words } = page;
    const attempts = firstAttempts(archive);
    const recent = Array.from({ length: DAYS_SHOWN }, (_, back) => localDay(back));
    const rows = [...new Set([...recent, ...attempts.keys()])].sort().reverse().map((day) => {
      const saved = attempts.get(day);
      const [life] = saved?.lives ?? [];
      const told = life
        ? words.t("daily.result", { ending: words.t(`end.${life.ending}`), turns: life.turns })
        : words.t(saved?.moves ? "daily.begun" : "daily.unplayed");
      const play = () => {
        dialog.close();
        games.playDay(day);
        scrollTo(0, 0);
      };
      const name = day === recent[0]
        ? words.t("daily.today")
        : words.date(new Date(`${day}T12:00`));
      return h(
        "li",
        { "data-outcome": life?.ending },
        button(
          { class: "kept", "data-day": day },
          play,
          h("strong", {}, name),
          h("small", {}, told),
        ),
      );
    });
    return {
      title: words.t("daily.title"),
      body: [h("p", {}, words.t("daily.about")), h("ul", { class: "kept-list" }, rows)],
    };
  });
  return dialog.open;
}
