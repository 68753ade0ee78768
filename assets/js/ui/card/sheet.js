// On a phone the card is a sheet under the board, raised, lowered and closed by its grip.
// Only the grip and the heading take drags, so scrolling the text can never close it.

/** @import { Page } from "../page.js" */
import { Signal } from "../../app/signal.js";
import { byId, closest, h } from "../shared/dom.js";
import { animate } from "../shared/motion.js";

const TAP_SLOP = 8;
const FLICK = 48;
// The lowered sheet takes the greater of two heights, each up to a share of the screen: enough
// for its controls, or enough to read in comfort.
const HEIGHTS = [{ rem: 19, share: 0.7 }, { rem: 32, share: 0.64 }];

/**
 * @param {Page} page
 * @param {HTMLElement} card
 * @param {HTMLElement} head
 */
export function createSheet(page, card, head) {
  const { controller, reader } = page;
  const grip = h("button", { type: "button", class: "grip", "data-action": "grip" });
  const [frame, board] = [byId("board-frame"), byId("board")];
  const resized = new Signal();
  let raised = false;
  let lowHeight = 0;
  let dragged = false;
  let shown = false;
  let scrolledTo = 0;

  // The style sheet decides where the card lies, so that the two cannot disagree.
  const isSheet = () => shown && getComputedStyle(card).position === "fixed";
  const highHeight = () => innerHeight - frame.offsetTop;

  /** Gives the sheet all the room under the board, shrinking the board if that is too little. */
  function fit() {
    let scale = 1;
    let height = "";
    if (isSheet() && !reader.away) {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const wanted = HEIGHTS.map((each) => Math.min(each.rem * rem, each.share * highHeight()));
      lowHeight = Math.max(...wanted, highHeight() - frame.offsetHeight);
      scale = (highHeight() - lowHeight) / frame.offsetHeight;
      height = `${raised ? highHeight() : lowHeight}px`;
    }
    card.style.height = height;
    board.style.transform = scale < 0.999 && !raised ? `scale(${scale})` : "";
    card.dataset.height = !isSheet() ? "beside" : reader.away ? "away" : raised ? "high" : "low";
    grip.setAttribute("aria-expanded", String(raised));
    grip.setAttribute("aria-label", page.words.t("card.grip"));
  }

  function refit() {
    resized.send();
    fit();
  }

  /** @param {boolean} high */
  function settle(high) {
    const before = card.getBoundingClientRect().top;
    raised = high;
    card.style.transform = "";
    fit();
    slideFrom(before - card.getBoundingClientRect().top);
  }

  /**
   * The leaves slide, and the dock at their foot stays under the thumb.
   * @param {number} offset
   */
  function slideFrom(offset) {
    const still = byId("dock");
    animate(controller, card, [{ transform: `translateY(${offset}px)` }, {}], 240, "ease-out");
    animate(controller, still, [{ transform: `translateY(${-offset}px)` }, {}], 240, "ease-out");
  }

  /** @param {PointerEvent} down */
  function drag(down) {
    dragged = false;
    if (!isSheet() || !down.isPrimary || closest(down, "button:not(.grip)")) return;
    const start = raised ? 0 : highHeight() - lowHeight;
    const over = new AbortController();
    const { signal } = over;
    addEventListener("pointermove", ({ clientY }) => {
      if (!shown || (!dragged && Math.abs(clientY - down.clientY) < TAP_SLOP)) return;
      dragged = true;
      // At its full height a drag is only a transform.
      card.style.height = `${highHeight()}px`;
      card.style.transform = `translateY(${Math.max(0, start + clientY - down.clientY)}px)`;
    }, { signal });
    addEventListener("pointerup", ({ clientY }) => {
      over.abort();
      const moved = clientY - down.clientY;
      if (!dragged) return;
      if (start + moved > highHeight() - lowHeight + FLICK) reader.close();
      else settle(Math.abs(moved) < FLICK ? raised : moved < 0);
    }, { signal });
    addEventListener("pointercancel", () => {
      over.abort();
      settle(raised);
    }, { signal });
  }

  for (const handle of [grip, head]) {
    handle.addEventListener("pointerdown", drag);
    // Left to the browser, a quick drag becomes an unseen fling, which swallows the next tap.
    handle.addEventListener("touchmove", (event) => dragged && event.preventDefault());
  }
  grip.addEventListener("click", (event) => (!dragged || event.detail === 0) && settle(!raised));
  frame.addEventListener("click", (event) => {
    // A screen reader's press has no count of clicks, and means "open this square".
    if (!isSheet() || reader.away || event.detail === 0) return;
    event.stopPropagation();
    reader.close();
  }, { capture: true });
  // The focused square may not be hidden behind the sheet.
  frame.addEventListener("focusin", () => raised && settle(false));
  reader.addressed.on(() => {
    if (!isSheet() || !reader.away || card.dataset.height === "away") return;
    raised = false;
    delete document.documentElement.dataset.reading;
    fit();
  });
  addEventListener("resize", refit);
  // The projector's layout comes only after the resize event, and a late font can rewrap the title.
  const layout = new ResizeObserver(() => requestAnimationFrame(refit));
  for (const part of [frame, byId("masthead")]) layout.observe(part);
  page.preferences.watch(["lang", "mode"], fit);

  return {
    grip,
    resized,
    /** A landing leads with its painting, and takes the board's place. Any other card lies under it. */
    open() {
      const rises = !shown || card.dataset.height === "away";
      if (!shown) scrolledTo = scrollY;
      shown = true;
      const painted = controller.session.table.board.faces[reader.leaf?.id ?? ""]?.symbol;
      if (reader.reason !== "asked") {
        raised = reader.reason === "landing" && Boolean(painted || reader.ended !== null);
      }
      if (isSheet() && scrollY) scrollTo(0, 0);
      fit();
      if (isSheet() && rises) {
        slideFrom((raised ? highHeight() : lowHeight) - byId("dock").offsetHeight);
      }
    },
    close() {
      raised = shown = false;
      card.style.transform = "";
      fit();
      if (scrolledTo) scrollTo(0, scrolledTo);
    },
    height: () => card.offsetHeight,
  };
}
