// On a phone the card is a sheet under the board, raised, lowered and closed by its grip.
// Only the grip and the heading take drags, so scrolling the text can never close it.

/** @import { Page } from "../page.js" */
import { soon } from "../../platform/loading.js";
import { byId, closest, h } from "../shared/dom.js";
import { animate } from "../shared/motion.js";

const TAP_SLOP = 8;
const FLICK = 48;
// The lowered sheet takes the greater of two heights, each up to a share of the screen: enough
// for its controls, or enough to read in comfort.
const HEIGHTS = [{ rem: 17, share: 0.7 }, { rem: 27, share: 0.53 }];

/**
 * @param {Page} page
 * @param {HTMLElement} card
 * @param {HTMLElement} head
 */
export function createSheet(page, card, head) {
  const { controller, reader } = page;
  const grip = h("button", { type: "button", class: "grip", "data-action": "grip" });
  const [frame, board] = [byId("board-frame"), byId("board")];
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
    if (isSheet()) {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const wanted = HEIGHTS.map((each) => Math.min(each.rem * rem, each.share * highHeight()));
      lowHeight = Math.max(...wanted, highHeight() - frame.offsetHeight);
      scale = (highHeight() - lowHeight) / frame.offsetHeight;
      height = `${raised ? highHeight() : lowHeight}px`;
    }
    card.style.height = height;
    board.style.transform = scale < 0.999 ? `scale(${scale})` : "";
    card.dataset.height = raised ? "high" : "low";
    grip.setAttribute("aria-expanded", String(raised));
    grip.setAttribute("aria-label", page.words.t("card.grip"));
  }

  /** @param {boolean} high */
  function settle(high) {
    const before = card.getBoundingClientRect().top;
    raised = high;
    card.style.transform = "";
    fit();
    slideFrom(before - card.getBoundingClientRect().top);
  }

  /** @param {number} offset */
  function slideFrom(offset) {
    animate(controller, card, [{ transform: `translateY(${offset}px)` }, {}], 200, "ease-out");
  }

  /** @param {PointerEvent} down */
  function drag(down) {
    dragged = false;
    if (!isSheet() || !down.isPrimary || closest(down, "button:not(.grip)")) return;
    const start = raised ? 0 : highHeight() - lowHeight;
    const over = new AbortController();
    const { signal } = over;
    let offset = start;
    let stretched = false;
    const follow = () => card.style.transform = `translateY(${offset}px)`;
    /** At its full height a drag is only a transform. Laid out here, so that no frame is long. */
    function stretch() {
      if (signal.aborted || !shown) return;
      stretched = true;
      card.style.height = `${highHeight()}px`;
      follow();
      card.offsetHeight;
    }
    addEventListener("pointermove", ({ clientY }) => {
      if (!dragged && Math.abs(clientY - down.clientY) < TAP_SLOP) return;
      if (!dragged) soon(stretch);
      dragged = true;
      offset = Math.max(0, start + clientY - down.clientY);
      if (stretched) follow();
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
    if (!isSheet() || event.detail === 0) return;
    event.stopPropagation();
    reader.close();
  }, { capture: true });
  // The focused square may not be hidden behind the sheet.
  frame.addEventListener("focusin", () => raised && settle(false));
  addEventListener("resize", fit);
  // The projector's layout comes and goes only after the resize event.
  new ResizeObserver(fit).observe(frame);
  page.preferences.watch(["lang", "mode"], fit);

  return {
    grip,
    open() {
      shown = true;
      scrolledTo = scrollY;
      const slides = isSheet();
      if (slides && scrolledTo) scrollTo(0, 0);
      fit();
      if (slides) slideFrom(lowHeight);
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
