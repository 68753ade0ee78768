/**
 * @param {unknown} _page
 * @param {unknown} _card
 * @param {unknown} _tokens
 */
export function mountModes(_page, _card, _tokens) {
  return () => [];
}
