/**
 * @param {unknown} _page
 */
export function mountPrint(_page) {
  return () => [];
}
