// The Settings dialog, which ends with what the game is and who wrote it.

/** @import { Page } from "./page.js" */
/** @import { Values } from "../app/preferences.js" */
/** @import { Child } from "./shared/dom.js" */
import { factsOf } from "../text/languages.js";
import { iosMode } from "../platform/device.js";
import { createDialog } from "./shared/dialog.js";
import { button, h } from "./shared/dom.js";
import { preference } from "./shared/fields.js";

/** @type {Record<string, Exclude<keyof Values, "lang">[]>} */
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
        shown.filter((each) => each !== "both" || words.other !== words.chosen)
          .map((each) => preference(words, preferences, each)),
        name === "sound" && iosMode() &&
          h("p", { class: "quiet" }, words.t("learner.silent-switch")),
      )
    );
    const about = ["tellings", "schools", "pictures", "privacy"].map((part) =>
      h("p", {}, words.t(`site.about-${part}`))
    );
    const unreviewed = factsOf(words.lang).unreviewed &&
      h("p", {}, words.t("site.about-translation"));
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
        h("section", { id: "about" }, h("h3", {}, words.t("site.about")), about, unreviewed),
      ],
    };
  });
  return dialog.open;
}
