/**
 * @param {unknown} _page
 * @param {unknown} _card
 */
export function mountLearner(_page, _card) {
  return () => [];
}
