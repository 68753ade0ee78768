// The scene of a dilemma, with its two answers.

/** @import { Page } from "../page.js" */
/** @import { Prospect } from "../../app/turn.js" */
import { meetingAt, sceneOf } from "../../app/debts.js";
import { prospectsOf } from "../../app/turn.js";
import { balanceName } from "../../text/karma.js";
import { linkName } from "../../text/narration.js";
import { placeLine } from "../../text/news.js";
import { chooseOffer, onePress } from "../shared/controls.js";
import { byId, fill, h, named, pictureImage } from "../shared/dom.js";
import { squarePicture } from "../shared/square-picture.js";

/** @param {Page} page */
export function mountDilemma(page) {
  const { controller, reader, preferences } = page;
  const element = byId("dilemma");

  function render() {
    const { words } = page;
    const { session } = controller;
    const { table, state } = session;
    const foot = controller.ready && state.choice?.kind === "dilemma" &&
      state.choice.options[0].foot;
    const focused = element.contains(document.activeElement);
    element.hidden = !foot;
    document.documentElement.toggleAttribute("data-dilemma", Boolean(foot));
    if (!foot) {
      fill(element);
      if (focused) {
        queueMicrotask(() => byId("dock").querySelector("button")?.focus({ preventScroll: true }));
      }
      return;
    }
    const scene = sceneOf(page.book(), session, meetingAt(session, state.current, foot));
    const virtue = linkName(words, table.board, foot);
    const picture = scene?.symbol && pictureImage("", scene.symbol);

    /** @param {Prospect} prospect */
    const answer = (prospect) => {
      const id = /** @type {"give" | "take"} */ (prospect.offer.id);
      const control = h(
        "button",
        { type: "button", class: "answer", "data-offer": id, "data-die": prospect.index },
        h("strong", {}, scene ? named(words, scene[id].answer) : words.t(`karma.${id}`)),
        " ",
        h(
          "small",
          {},
          words.t(`karma.${id}-leads`, {
            where: placeLine(words, table, state.players[state.current], prospect),
            balance: balanceName(words, prospect.after.counters.balance),
          }),
        ),
      );
      return onePress(control, () => chooseOffer(page, prospect.index));
    };

    fill(
      element,
      h(
        "div",
        { class: "dilemma-scene", tabindex: 0, role: "group", "aria-labelledby": "dilemma-title" },
        h(
          "div",
          {
            class: "dilemma-picture",
            ...scene?.description && { role: "img", "aria-label": words.pick(scene.description) },
          },
          picture ? h("span", { class: "scene" }, picture) : squarePicture(table.board, foot),
        ),
        h("h2", { id: "dilemma-title", class: "rubric" }, virtue || words.t("karma.dilemma")),
        h(
          "p",
          { id: "dilemma-text" },
          scene ? named(words, scene.scene) : words.t("karma.plain-scene", { foot }),
        ),
        h(
          "p",
          { class: "quiet" },
          words.t(preferences.get("mode") === "classroom" ? "karma.vote" : "karma.ours"),
        ),
      ),
      h(
        "div",
        { class: "answers" },
        prospectsOf(session).filter(({ offer }) => offer.foot).map(answer),
      ),
    );
    if (focused) element.querySelector("button")?.focus({ preventScroll: true });
  }

  controller.rested.on(() => {
    if (controller.ready && controller.session.state.choice?.kind === "dilemma") reader.close();
    render();
  });
  controller.acted.on(() => queueMicrotask(render));
  preferences.watch(["lang", "mode"], render);
  for (const part of ["book", "pictures"]) page.arrival(part).then(render);
}
