// Our own pictures, to choose one from. Each is drawn only when it scrolls into view.

/** @import { Studio } from "./context.js" */
import { descriptionOf, sceneOf } from "../../app/studio/compile.js";
import { button, fill, h, plainText } from "../shared/dom.js";
import { squarePicture } from "../shared/square-picture.js";
import { labelled } from "./fields.js";

/**
 * @param {Studio} studio
 * @param {(scene: string) => void} choose
 */
export function createGallery({ page, kit, words }, choose) {
  const names = Object.keys(kit.scenes);
  if (!names.length) return null;
  const list = h("div", { class: "studio-gallery" });
  const search = h("input", { type: "search", autocomplete: "off" });
  const summary = h("summary", { class: "button" }, words.t("studio.our-pictures"));
  const element = h("details", {}, summary, labelled(words.t("studio.search"), search), list);
  const watcher = new IntersectionObserver((seen) => {
    for (const { target } of seen.filter(({ isIntersecting }) => isIntersecting)) {
      const [, board = "", card = ""] = sceneOf(kit, target.getAttribute("data-scene") ?? "") ?? [];
      fill(target, squarePicture(page.catalogue.boards[board], card));
      watcher.unobserve(target);
    }
  });

  async function show() {
    const book = await page.bookWhenReady();
    const sought = search.value.trim().toLowerCase();
    const found = names.flatMap((name) => {
      const label = plainText(words, descriptionOf(kit, book, name)) || name;
      const take = () => {
        choose(name);
        element.open = false;
        summary.focus();
      };
      const attributes = { "data-scene": name, "aria-label": label, title: label };
      return label.toLowerCase().includes(sought) ? button(attributes, take) : [];
    });
    watcher.disconnect();
    fill(list, found);
    for (const each of found) watcher.observe(each);
  }

  element.addEventListener("toggle", () => element.open && show());
  search.addEventListener("input", show);
  return element;
}
