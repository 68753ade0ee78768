// The language switch, and the marking of whatever is shown in another language than the page's.

/** @import { Page } from "./page.js" */
import { factsOf, offeredLanguages } from "../text/languages.js";
import { borrowed } from "../text/words.js";
import { byId, fill, h, setLanguage } from "./shared/dom.js";

/** @param {Page} page */
export function mountLanguages(page) {
  const { preferences } = page;
  const offered = offeredLanguages();
  const [toggle, more] = [byId("language"), byId("languages")];
  const list = /** @type {HTMLSelectElement} */ (more.querySelector("select"));
  toggle.hidden = offered.length < 2;
  more.hidden = offered.length < 3;
  fill(list, offered.map((lang) => h("option", { lang, value: lang }, factsOf(lang).name)));

  function show() {
    const { words } = page;
    setLanguage(document.documentElement, words.lang);
    setLanguage(toggle, words.other);
    toggle.textContent = factsOf(words.other).name;
    list.value = words.chosen;
  }

  toggle.addEventListener("click", () => preferences.set("lang", page.words.other));
  list.addEventListener("change", () => preferences.set("lang", list.value));
  preferences.watch(["lang"], () => {
    borrowed.clear();
    document.querySelectorAll("[data-borrowed]").forEach(unmark);
    show();
  });
  show();
  // Messages are plain strings wherever they go, so they are marked here as they reach the page.
  new MutationObserver((changes) => borrowed.size && changes.forEach(markChange))
    .observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
}

/** @param {MutationRecord} change */
function markChange({ target, addedNodes }) {
  if (!(target instanceof Element) || !target.isConnected) return;
  if (target.hasAttribute("data-borrowed")) unmark(target);
  markElement(target);
  for (const added of addedNodes) {
    if (added instanceof Element) [added, ...added.querySelectorAll("*")].forEach(markElement);
  }
}

/** @param {Element} element */
function unmark(element) {
  for (const name of ["lang", "dir", "data-script", "data-borrowed"]) element.removeAttribute(name);
}

/** @param {Element} element */
function markElement(element) {
  if (element.matches("script, style, textarea")) return;
  const around = element.closest("[lang]")?.getAttribute("lang");
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  // A label cannot be marked apart from its element, so only an element with no other words is.
  const label = element.hasAttribute("aria-label") && !/\p{L}/u.test(element.textContent ?? "");
  const whole = label
    ? element.getAttribute("aria-label")
    : element.matches("option, text, p") && element.textContent;
  const lang = whole && borrowed.get(whole.trim());
  if (lang && lang !== around && !element.hasAttribute("lang")) {
    element.setAttribute("lang", lang);
    element.setAttribute("data-borrowed", "");
    if (element instanceof HTMLParagraphElement) setLanguage(element, lang);
    return;
  }
  if (!(element instanceof HTMLElement) || element.matches("option")) return;
  for (const text of texts) markRuns(text, around);
}

/**
 * @param {Text} node
 * @param {string | null | undefined} around the language that it is marked with so far
 */
function markRuns(node, around) {
  const { data } = node;
  if (!/\p{L}/u.test(data)) return;
  let [start, found] = [0, ""];
  for (const [words, lang] of borrowed) {
    const at = lang !== around && words.length > found.length ? data.indexOf(words) : -1;
    const edges = at < 0 ? "" : (data[at - 1] ?? "") + (data[at + words.length] ?? "");
    if (at >= 0 && !/[\p{L}\p{M}]/u.test(edges)) [start, found] = [at, words];
  }
  if (!found) return;
  const run = h("span", { lang: borrowed.get(found) }, found);
  node.replaceWith(
    ...[data.slice(0, start), run, data.slice(start + found.length)].filter(Boolean),
  );
}
