// The page around the game: its labels, theme and quality, and the buttons in its heading.

/** @import { Page } from "./page.js" */
import { byId } from "./shared/dom.js";

const SLOW_FRAME_MS = 34;
const FRAMES_TO_JUDGE = 60;

/** @param {Page} page */
export function mountShell(page) {
  const { preferences, controller } = page;
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const mute = byId("mute");
  let slow = false;

  function label() {
    const { words } = page;
    document.title = words.t("site.title");
    for (const element of document.querySelectorAll("[data-t]")) {
      element.textContent = words.t(element.getAttribute("data-t") ?? "");
    }
    for (const element of document.querySelectorAll("[data-t-label]")) {
      element.setAttribute("aria-label", words.t(element.getAttribute("data-t-label") ?? ""));
    }
  }

  function dress() {
    const [theme, quality] = [preferences.get("theme"), preferences.get("quality")];
    root.dataset.theme = theme === "auto" ? (dark.matches ? "dark" : "light") : theme;
    root.dataset.quality = quality === "auto" ? (slow ? "low" : "high") : quality;
    root.dataset.mode = preferences.get("mode");
    mute.setAttribute("aria-pressed", String(preferences.get("muted")));
  }

  /** @type {number[]} */
  let frames = [];
  let watching = false;
  /** Times the frames of moves, and lowers the quality if most of them are slow. */
  function watchFrames(before = 0) {
    watching = !slow && controller.moving !== null && !controller.instant;
    if (!watching) return;
    requestAnimationFrame((now) => {
      if (before) frames.push(now - before);
      if (frames.length >= FRAMES_TO_JUDGE) {
        slow = frames.filter((ms) => ms > SLOW_FRAME_MS).length > frames.length / 2;
        frames = [];
        dress();
      }
      watchFrames(now);
    });
  }

  mute.addEventListener("click", () => preferences.set("muted", !preferences.get("muted")));
  dark.addEventListener("change", dress);
  controller.showing.on(() => watching || watchFrames());
  preferences.watch(["lang"], label);
  preferences.watch(["theme", "quality", "mode", "muted"], dress);
  label();
  dress();
}
