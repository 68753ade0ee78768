// A card's leaves as pages. The style sheet sets them in columns one card wide, so no line is cut.

/**
 * @param {HTMLElement} body
 * @param {() => void} turned
 */
export function createPages(body, turned) {
  const width = () => body.getBoundingClientRect().width || 1;
  const count = () => Math.max(1, Math.round(body.scrollWidth / width()));
  // Pages run the way of the card's language, and to the left they scroll below zero.
  const way = () => body.dir === "rtl" ? -1 : 1;
  const current = () => Math.round(Math.abs(body.scrollLeft) / width());

  /** @param {number} page from 0 */
  function show(page) {
    body.scrollLeft = way() * Math.min(page, count() - 1) * width();
    turned();
  }

  /** @param {Element} element */
  function pageOf(element) {
    const edge = way() > 0 ? "left" : "right";
    const along = (element.getClientRects()[0]?.[edge] ?? 0) - body.getBoundingClientRect()[edge];
    return Math.floor(way() * (along + body.scrollLeft) / width());
  }

  // The browser scrolls to a focused link or a found word, and would stop between two pages.
  body.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target !== body) show(pageOf(target));
  });
  body.addEventListener("scroll", () => show(current()));
  return { count, current, show };
}
