// The button over a chart that turns its names into Roman letters and back.

/** @import { Page } from "../page.js" */
import { button, byId } from "../shared/dom.js";

/** @param {Page} page */
export function mountScript(page) {
  const { controller, preferences } = page;
  const toggle = button(
    { id: "script" },
    () => preferences.set("romanised", !preferences.get("romanised")),
  );
  function render() {
    const { crown, faces } = controller.session.table.board;
    const inRoman = preferences.get("romanised");
    // It lies in the space beside the crown. Without one, the choice is in Settings alone.
    toggle.hidden = !crown || !Object.values(faces).some((face) => face?.roman);
    toggle.textContent = inRoman ? "अ" : "A";
    toggle.title = page.words.t("board.roman");
    toggle.setAttribute("aria-label", toggle.title);
    toggle.setAttribute("aria-pressed", String(inRoman));
  }
  byId("board-frame").append(toggle);
  controller.started.on(render);
  preferences.watch(["lang", "romanised"], render);
}
