// A square's question, asked before its snake or ladder is taken.

/** @import { Page } from "./page.js" */
/** @import { Child } from "./shared/dom.js" */
import { cardOf } from "../app/book.js";
import { shuffled } from "../rng.js";
import { tell } from "../text/narration.js";
import { chooseOffer, onePress } from "./shared/controls.js";
import { byId, fill, h, named, prose } from "./shared/dom.js";
import { pause } from "./shared/motion.js";
import { squarePicture } from "./shared/square-picture.js";

const VERDICT_MS = { right: 1100, wrong: 2600 };

/** @param {Page} page */
export function mountQuiz(page) {
  const { controller, reader, preferences } = page;
  const element = byId("quiz");
  const stake = h("p", { class: "quiz-stake" });
  /** @type {HTMLElement | undefined} */
  let rightAnswer;

  const isDue = () => controller.ready && controller.session.state.choice?.kind === "quiz";

  function render() {
    const { words } = page;
    const { table, state } = controller.session;
    const focused = element.contains(document.activeElement);
    const book = isDue() && page.book();
    if (element.hidden && !book) return;
    element.hidden = !book;
    document.documentElement.toggleAttribute("data-quiz", !element.hidden);
    if (!book) {
      fill(element);
      if (focused) byId("dock").querySelector("button")?.focus({ preventScroll: true });
      return;
    }
    const { square } = state.players[state.current];
    // A game saved before its question was removed is still judged, by the table.
    const { quiz } = cardOf(book, table.board, String(square));
    const wrong = quiz?.wrong ?? [];
    const answers = quiz && wrong.length
      ? shuffled([quiz.answer, ...wrong], state.dice).map((text, at) =>
        answer(`answer-${at + 1}`, text === quiz.answer, named(words, text))
      )
      : [
        answer("right", true, words.t("quiz.judge-right")),
        answer("wrong", false, words.t("quiz.judge-wrong")),
      ];
    const hidden = quiz && !wrong.length &&
      h("p", { class: "quiz-answer" }, named(words, quiz.answer));
    const reveal = hidden &&
      h("details", {}, h("summary", { class: "button" }, words.t("quiz.show")), hidden);
    // The clicker and the number keys reach each of these by its place.
    const shown = reveal ? [/** @type {HTMLElement} */ (reveal.firstChild), ...answers] : answers;
    shown.forEach((control, at) => control.setAttribute("data-die", String(at)));
    const to = table.leadsTo[square];
    const face = table.board.faces[square];
    stake.removeAttribute("data-verdict");
    fill(
      stake,
      to !== square && words.t(to > square ? "quiz.stake-ladder" : "quiz.stake-snake", { to }),
    );
    fill(
      element,
      h(
        "div",
        { class: "dilemma-scene", tabindex: 0, role: "group", "aria-labelledby": "quiz-title" },
        (face?.symbol || face?.emoji) &&
          h("div", { class: "dilemma-picture" }, squarePicture(table.board, square)),
        h("h2", { id: "quiz-title", class: "rubric" }, words.t("quiz.title", { square })),
        h("div", { id: "quiz-ask" }, prose(words, quiz?.ask) ?? words.t("quiz.gone")),
        !wrong.length && h("p", { class: "quiz-aloud" }, words.t("quiz.aloud")),
        reveal,
      ),
      stake,
      h("div", { class: "answers" }, answers),
    );
    if (focused) answers[0].focus({ preventScroll: true });
  }

  /**
   * @param {string} id which must not tell a right answer from a wrong one
   * @param {boolean} right
   * @param {Child} label
   */
  function answer(id, right, label) {
    const control = h("button", { type: "button", class: "answer", "data-offer": id }, label);
    if (right) rightAnswer = control;
    return onePress(control, () => {
      if (!isDue()) return;
      control.setAttribute("data-given", "");
      chooseOffer(page, right ? 0 : 1);
    });
  }

  controller.showing.on(async (event) => {
    if (event.type !== "answered" || element.hidden) return;
    const verdict = event.right ? "right" : "wrong";
    for (const control of element.querySelectorAll("[data-offer]")) {
      control.removeAttribute("data-offer");
      control.setAttribute("aria-disabled", "true");
    }
    const judged = element.querySelector(".quiz-aloud");
    if (event.right || !judged) rightAnswer?.setAttribute("data-right", "");
    element.querySelector("details")?.setAttribute("open", "");
    stake.dataset.verdict = verdict;
    fill(stake, tell(page.words, controller.session.table, [event]));
    await pause(controller, VERDICT_MS[verdict]);
    render();
  });
  controller.rested.on(() => {
    if (isDue()) reader.close();
    render();
  });
  controller.started.on(render);
  const renderAtRest = () => controller.moving === null && render();
  preferences.watch(["lang"], renderAtRest);
  for (const part of ["book", "pictures"]) page.arrival(part).then(renderAtRest);
}
