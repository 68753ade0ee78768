// The projector view: one screen, and one "Next" that always does what the lesson needs next.

/** @import { Page } from "../page.js" */
/** @import { mountCounting } from "./counting.js" */
/** @import { Values } from "../../text/words.js" */
import { answersOnShow } from "../shared/answers.js";
import { mainAction, pressMain } from "../shared/controls.js";
import { button, byId, h, symbol } from "../shared/dom.js";
import { followClicker } from "./clicker.js";
import { createDebate } from "./debate.js";
import { createPages } from "./pages.js";

const ROOMY = "(min-width: 760px) and (min-height: 500px) and (min-aspect-ratio: 11/10)";
const NOT_PROJECTED = ".leaf-further, .leaf-voices, .leaf-notes, .leaf-share";

/** @typedef {{key: string, values?: Values, run?: () => unknown}} Step */

/**
 * @param {Page} page
 * @param {ReturnType<typeof mountCounting>} counting
 */
export function mountClassroom(page, counting) {
  const { controller, reader, preferences } = page;
  const roomy = matchMedia(ROOMY);
  const projecting = () => preferences.get("mode") === "classroom" && roomy.matches;
  const previous = button(
    { class: "icon-button", "data-action": "back" },
    () => turnPage(-1),
    symbol("icon onward", "i-previous"),
  );
  const following = button(
    { class: "icon-button", "data-action": "next-page" },
    () => turnPage(1),
    symbol("icon onward", "i-next"),
  );
  const [place, hint] = [h("span", { class: "page-count" }), h("p", { class: "quiet" })];
  const pager = h("div", { class: "pager" }, previous, place, following);
  const next = h("button", { type: "button", class: "button", "data-action": "forward" });
  const guide = h("div", { id: "guide" }, pager, hint, next);
  /** @type {ReturnType<typeof createPages> | null} */
  let pages = null;
  /** @type {ReturnType<typeof createDebate>} */
  let debate = null;
  let marked = 0;

  const offers = () => answersOnShow(page);
  const onLastPage = () => !pages || pages.current() >= pages.count() - 1;
  const atBallot = () =>
    Boolean(reader.leaf && debate?.moveMark) && controller.moving === null && onLastPage();
  const offering = () => offers().length > 0 || atBallot();

  /** @returns {Step} */
  function nextStep() {
    const { table, state } = controller.session;
    if (reader.moment !== null) return { key: "play.continue", run: () => reader.skipMoment() };
    const offer = offers()[marked];
    if (counting.underWay()) return { key: "modes.step", run: counting.step };
    if (controller.moving !== null) return { key: "modes.wait" };
    if (offer) {
      return { key: state.choice?.kind === "quiz" ? "quiz.take" : "modes.move", run: offer.take };
    }
    if (atBallot() && debate?.pending()) return { key: "modes.vote", run: debate.confirm };
    if (reader.leaf && !onLastPage()) {
      return { key: "modes.read-on", run: () => turnPage(1) };
    }
    // An ending is closed first, so that one press too many does not start another game.
    if (reader.leaf && !controller.ready) {
      return {
        key: "play.continue",
        run: () => reader.close(),
      };
    }
    const run = () => pressMain(page, false);
    if (state.over) return { key: table.rules.race ? "play.replay" : "play.again", run };
    if (mainAction(page, false) === "hurry") return { key: "play.hurry", run };
    return controller.ready ? { key: "play.roll", run } : { key: "modes.wait" };
  }

  function forward() {
    next.focus({ preventScroll: true });
    nextStep().run?.();
    render();
  }

  /** @param {number} by */
  function turnPage(by) {
    reader.keep();
    pages?.show(pages.current() + by);
  }

  /** @returns {boolean} whether the mark has been all the way round the schools */
  function moveMark() {
    if (!offers().length) {
      const round = atBallot() && Boolean(debate?.moveMark?.());
      render();
      return round;
    }
    marked = (marked + 1) % offers().length;
    render();
    const mark = document.querySelector("#quiz [data-marked], #dock [data-marked]");
    page.announce(mark?.getAttribute("aria-label") ?? mark?.textContent ?? "");
    return false;
  }

  function back() {
    if (offering() && !moveMark()) return;
    turnPage(-1);
  }

  function render() {
    if (!guide.isConnected) return;
    const { words } = page;
    const { key, values, run } = nextStep();
    next.textContent = words.t(key, values);
    next.setAttribute("aria-disabled", String(!run));
    const [at, of] = reader.leaf && pages ? [pages.current() + 1, pages.count()] : [1, 1];
    pager.hidden = of === 1;
    place.textContent = words.t("modes.page", { at, of });
    previous.setAttribute("aria-label", words.t("modes.previous-page"));
    previous.setAttribute("aria-disabled", String(at === 1));
    following.setAttribute("aria-label", words.t("modes.next-page"));
    following.setAttribute("aria-disabled", String(at === of));
    hint.textContent = words.t(`modes.hint-${offering() ? "choice" : "keys"}`);
    document.querySelectorAll("[data-die]").forEach((choice) =>
      choice.toggleAttribute(
        "data-marked",
        choice.getAttribute("data-die") === `${offers()[marked]?.index}`,
      )
    );
  }

  function arrange() {
    document.documentElement.toggleAttribute("data-projector", projecting());
    if (!projecting()) return guide.remove();
    if (!guide.isConnected) byId("card").after(guide);
    pages?.show(pages.current());
    render();
  }

  page.leavesDrawn.on(({ body, words, turned }) => {
    if (!projecting() || body.id !== "card-text") return;
    arrange();
    if (!pages) {
      pages = createPages(body, render);
      // Other areas add to a card after this, and pictures and fonts arrive later still.
      new MutationObserver(render).observe(body, { childList: true, subtree: true });
      new ResizeObserver(arrange).observe(body);
    }
    for (const unwanted of body.querySelectorAll(NOT_PROJECTED)) unwanted.remove();
    debate = createDebate(page, words);
    body.append(...debate?.leaves ?? []);
    pages.show(turned ? 0 : pages.current());
  });
  next.addEventListener("click", (event) => (event.detail < 2 || !onLastPage()) && forward());
  next.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  followClicker({ listening: projecting, offering, forward, back, moveMark });
  controller.acted.on(() => marked = 0);
  for (const signal of [controller.changed, reader.turned, counting.changed]) signal.on(render);
  preferences.watch(["mode", "lang"], arrange);
  roomy.addEventListener("change", () => {
    arrange();
    // The open card is drawn afresh, with or without its pages.
    if (preferences.get("mode") === "classroom" && reader.leaf) reader.turned.send();
  });
  arrange();
}
