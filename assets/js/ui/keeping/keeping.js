/**
 * @param {unknown} _page
 * @param {unknown} _saves
 */
export function mountKeeping(_page, _saves) {
  return () => [];
}
