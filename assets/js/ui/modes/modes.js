// Who the page is set out for: the usual reader, a young child, or a class with a projector.

/** @import { Page } from "../page.js" */
/** @import { createTokens } from "../board/tokens.js" */
import { button, byId, h } from "../shared/dom.js";
import { preference } from "../shared/fields.js";
import { mountClassroom } from "./classroom.js";
import { mountCounting } from "./counting.js";

/**
 * @param {Page} page
 * @param {ReturnType<typeof createTokens>} tokens
 * @returns its section of the Settings
 */
export function mountModes(page, tokens) {
  const { preferences } = page;
  mountClassroom(page, mountCounting(page, tokens));
  // A child has no Codex, so its tab must not be the one left showing.
  preferences.watch(
    ["mode"],
    () => page.words.gentle && !byId("codex").hidden && byId("tab-moves").click(),
  );

  function planLesson() {
    byId("modes").closest("dialog")?.close();
    byId("players-and-rules").click();
  }

  return (/** @type {() => void} */ refresh) => {
    const { words } = page;
    const mode = preferences.get("mode");
    const modes = preference(words, preferences, "mode");
    modes.addEventListener("change", refresh);
    return [h(
      "section",
      { id: "modes" },
      modes,
      mode !== "usual" && h("p", { class: "quiet" }, words.t(`modes.about-${mode}`)),
      mode === "classroom" &&
        button({ class: "button", "data-action": "lesson" }, planLesson, words.t("modes.lesson")),
      preference(words, preferences, "countOut"),
    )];
  };
}
