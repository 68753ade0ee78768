// Making and finding elements. Strings become text nodes, so nobody's words are read as markup.

/** @import { Text } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { summon } from "../../platform/gallery.js";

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
  if (children.length) fill(element, ...children);
  return element;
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
 * @param {string} id of a symbol in the page: an icon, an emblem or a square's picture
 */
export function symbol(className, id) {
  summon(id);
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  // Kept in ordinary memory, what is drawn outlasts a phone's reclaiming of its graphics chip.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (pen);
}

/**
 * For a picture that stays on the screen: one drawn with a pen is copied afresh at every frame.
 * @param {HTMLCanvasElement} canvas
 * @param {ImageBitmap} bitmap which is used up
 */
export function hang(canvas, bitmap) {
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  return canvas;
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
 * A sentence that may hold a name in the other script, each run marked with its language.
 * @param {string} text
 */
export function byScript(text) {
  const runs = text.split(/([\u0900-\u097f][^\p{Script=Latin}]*)/u);
  return runs.map((run, at) => run && h("span", { lang: at % 2 ? "hi" : "en" }, run));
}

/**
 * @param {Words} words
 * @param {Text | undefined} text HTML that the build made from a writer's Markdown
 * @param {string} [className]
 */
export function prose(words, text, className = "") {
  if (!text) return null;
  const block = h("div", { class: `prose ${className}`.trim(), lang: words.langOf(text) });
  block.innerHTML = words.pick(text);
  return block;
}

/**
 * @param {Words} words
 * @param {Text | undefined} text as for `prose`
 */
export function plainText(words, text) {
  return prose(words, text)?.textContent ?? "";
}

/**
 * Key presses in a field belong to that field.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  return event.isComposing || closest(event, "input, textarea, select") !== null;
}
