// A card's leaves as pages. The style sheet sets them in columns one card wide, so no line is cut.

/**
 * @param {HTMLElement} body
 * @param {() => void} turned
 */
export function createPages(body, turned) {
  const width = () => body.getBoundingClientRect().width || 1;
  const count = () => Math.max(1, Math.round(body.scrollWidth / width()));
  const current = () => Math.round(body.scrollLeft / width());

  /** @param {number} page from 0 */
  function show(page) {
    body.scrollLeft = Math.min(page, count() - 1) * width();
    turned();
  }

  /** @param {Element} element */
  function pageOf(element) {
    const [{ left } = { left: 0 }] = element.getClientRects();
    return Math.floor((left - body.getBoundingClientRect().left + body.scrollLeft) / width());
  }

  // The browser scrolls to a focused link or a found word, and would stop between two pages.
  body.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target !== body) show(pageOf(target));
  });
  body.addEventListener("scroll", () => show(current()));
  return { count, current, show };
}
