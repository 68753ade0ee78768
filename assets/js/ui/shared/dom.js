// Making and finding elements. Strings become text nodes, so nobody's words are read as markup.

/** @import { Text } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { hasPicture, pictureAddress } from "../../platform/pictures.js";
import { factsOf, languageOfTyped } from "../../text/languages.js";
import { proseHtml } from "../../text/prose.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes] "onclick" and the like are listeners; false or null is left out
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  if (typeof attributes.lang === "string" && attributes.lang) setLanguage(element, attributes.lang);
  if (children.length) fill(element, ...children);
  return element;
}

/**
 * Marks an element with a language, its direction, and its script for the style sheets.
 * @param {HTMLElement} element
 * @param {string} lang "und" if it is not known
 */
export function setLanguage(element, lang) {
  if (element.lang === lang && element.dir) return;
  const { direction, script } = lang === "und" ? { direction: "auto", script: "" } : factsOf(lang);
  Object.assign(element, { lang, dir: direction }).dataset.script = script;
}

/** @param {string} typed a name or a label, whose language nobody has told us */
export function guessLanguage(typed) {
  return languageOfTyped(typed, document.documentElement.lang);
}

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => child || []));
}

/**
 * Writing the same words again would have all around them laid out and painted afresh.
 * @param {Element | null} element
 * @param {string} text
 */
export function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * Fills an element afresh. If the focus was inside, it goes to the control with the same
 * `data-key`, or else to `fallback`, and never drops to the body.
 * @param {Element} element
 * @param {HTMLElement} fallback
 * @param {(Child | Child[])[]} children
 */
export function refill(element, fallback, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...children);
  if (!focused || focused === document.activeElement) return;
  const key = CSS.escape(focused.getAttribute("data-key") ?? "");
  const twin = /** @type {HTMLElement | null} */ (element.querySelector(`[data-key="${key}"]`));
  twin?.focus({ preventScroll: true });
  if (document.activeElement !== twin) fallback.focus({ preventScroll: true });
}

/**
 * @param {string} id of an element in the page's template
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new ReferenceError(`The page has no #${id}.`);
  return element;
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @param {string} className
 * @param {string} markup one of our own drawings
 */
export function drawing(className, markup) {
  const holder = h("span", { class: className });
  holder.innerHTML = markup;
  return holder;
}

/**
 * @param {string} className
 * @param {string} id of an icon in templates/icons.html
 */
export function symbol(className, id) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * @param {string} className
 * @param {string} id of an emblem or a square's picture
 * @param {"eager" | "lazy"} [loading] lazily, it does not hold up the frame that it appears in
 * @returns {HTMLImageElement | null} null if the page has no such picture, or not yet
 */
export function pictureImage(className, id, loading = "eager") {
  const shown = { class: className, "data-picture": id, alt: "", draggable: "false", loading };
  return hasPicture(id) ? h("img", { ...shown, src: pictureAddress(id) }) : null;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  // Kept in ordinary memory, what is drawn outlasts a phone's reclaiming of its graphics chip.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return Object.assign(/** @type {CanvasRenderingContext2D} */ (pen), { direction: "ltr" });
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} press
 * @param {(Child | Child[])[]} children
 */
export function button(attributes, press, ...children) {
  return h("button", { type: "button", ...attributes, onclick: () => press() }, ...children);
}

/**
 * A title or name, marked with the language that it is really in.
 * @param {Words} words
 * @param {Text | null | undefined} text
 */
export function named(words, text) {
  return h("span", { lang: words.langOf(text) }, words.pick(text));
}

/**
 * A sentence that may hold a name in another script, each run marked with its language.
 * @param {string} text
 */
export function byScript(text) {
  /** @type {{lang: string, run: string}[]} */
  const runs = [];
  for (const word of text.match(/\P{L}*\p{L}[\p{L}\p{M}]*\P{L}*|\P{L}+/gu) ?? []) {
    const [lang, last] = [guessLanguage(word), runs.at(-1)];
    if (last?.lang === lang) last.run += word;
    else runs.push({ lang, run: word });
  }
  // No direction is set, since a run ends in the spaces and stops of the sentence around it.
  return runs.map(({ lang, run }) => {
    const span = h("span", { lang }, run);
    span.removeAttribute("dir");
    return span;
  });
}

/**
 * @param {Words} words
 * @param {Text | undefined} text as its writer typed it
 * @param {string} [className]
 */
export function prose(words, text, className = "") {
  if (!text) return null;
  const block = h("div", { class: `prose ${className}`.trim(), lang: words.langOf(text) });
  block.innerHTML = proseHtml(words.pick(text));
  return block;
}

/**
 * @param {Words} words
 * @param {Text | undefined} text as for `prose`
 */
export function plainText(words, text) {
  return prose(words, text)?.textContent ?? "";
}

/** Which way the page reads: 1 to the right, or -1 to the left. */
export function onward() {
  return document.dir === "rtl" ? -1 : 1;
}

/**
 * @param {KeyboardEvent} event
 * @returns {number} 1 for the arrow key that points along the line, -1 for its opposite, else 0
 */
export function stepOf({ key }) {
  return ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0) * onward();
}

/**
 * Key presses in a field belong to that field.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  return event.isComposing || closest(event, "input, textarea, select") !== null;
}
