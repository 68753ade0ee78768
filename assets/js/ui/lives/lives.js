/**
 * @param {unknown} _page
 * @param {unknown} _card
 */
export function mountLives(_page, _card) {
  return () => [];
}
