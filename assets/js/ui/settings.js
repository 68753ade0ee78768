// The Settings dialog, which ends with what the game is and who wrote it.

/** @import { Page } from "./page.js" */
/** @import { Values } from "../app/preferences.js" */
/** @import { Child } from "./shared/dom.js" */
import { createDialog } from "./shared/dialog.js";
import { button, h } from "./shared/dom.js";
import { preference } from "./shared/fields.js";

/** @type {Record<string, (keyof Values)[]>} */
const SECTIONS = {
  reading: ["depth", "both", "landingCards", "chance"],
  sound: ["muted", "drone"],
  look: ["theme", "quality"],
};

/**
 * @param {Page} page
 * @param {() => void} openKeys
 * @param {((refresh: () => void) => Child[])[]} extras sections that other areas add; the first leads
 */
export function createSettings(page, openKeys, extras) {
  /** @type {ReturnType<typeof createDialog>} */
  const dialog = createDialog(page, "settings", () => {
    const { words, preferences } = page;
    const sections = Object.entries(SECTIONS).map(([name, shown]) =>
      h(
        "section",
        {},
        h("h3", {}, words.t(`settings.${name}`)),
        shown.map((each) => preference(words, preferences, each)),
      )
    );
    const about = ["tellings", "schools", "pictures", "privacy"].map((part) =>
      h("p", {}, words.t(`site.about-${part}`))
    );
    const [leading, ...others] = extras.map((section) => section(dialog.refresh));
    return {
      title: words.t("settings.title"),
      body: [
        leading,
        sections,
        h(
          "p",
          {},
          button({ class: "button", "data-action": "keys" }, openKeys, words.t("keys.title")),
        ),
        others.flat(),
        h("section", { id: "about" }, h("h3", {}, words.t("site.about")), about),
      ],
    };
  });
  return dialog.open;
}
