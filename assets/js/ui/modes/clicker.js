// The keys of a presentation clicker, and one key standing in for both.

import { closest, isTyping, stepOf } from "../shared/dom.js";

const FORWARD = ["PageDown", "ArrowDown", " "];
const BACK = ["PageUp", "ArrowUp"];
const HOLD_MS = 800;

/**
 * @typedef {object} Lesson
 * @property {() => boolean} listening
 * @property {() => boolean} offering whether there is a choice, with a mark on one option
 * @property {() => void} forward
 * @property {() => void} back
 * @property {() => void} moveMark for as long as a forward key is held at a choice
 */

/** @param {Lesson} lesson */
export function followClicker(lesson) {
  /** Someone who has tabbed to a control means its own keys; focus left there by a click does not. */
  let tabbed = false;
  /** @type {{key: string, timer?: ReturnType<typeof setInterval>, due?: boolean} | null} */
  let held = null;

  function letGo() {
    clearInterval(held?.timer);
    held = null;
  }

  /** @param {KeyboardEvent} event */
  function isOurs(event) {
    const { key } = event;
    if (!(stepOf(event) || [...FORWARD, ...BACK].includes(key)) || !lesson.listening()) {
      return false;
    }
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return false;
    if (isTyping(event) || document.querySelector("dialog[open]:not(#ending)")) return false;
    if (!tabbed || key.startsWith("Page")) return true;
    const users = key === " " ? "button, summary, [role=grid]" : "[role=grid], #panel";
    return !closest(event, users) || closest(event, "[data-action=forward]") !== null;
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbed = true;
    if (!isOurs(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    letGo();
    tabbed = false;
    const press = held = /** @type {NonNullable<typeof held>} */ ({ key: event.key });
    if (stepOf(event) < 0 || BACK.includes(event.key)) return lesson.back();
    if (!lesson.offering()) return lesson.forward();
    press.due = true;
    press.timer = setInterval(() => {
      press.due = false;
      lesson.moveMark();
    }, HOLD_MS);
  }, { capture: true });
  addEventListener("keyup", (event) => {
    if (event.key !== held?.key) return;
    // Some browsers press the focused button as Space comes up.
    event.preventDefault();
    const { due } = held;
    letGo();
    if (due) lesson.forward();
  }, { capture: true });
  addEventListener("blur", letGo);
  for (const type of ["pointerdown", "close"]) {
    addEventListener(type, () => tabbed = false, { capture: true });
  }
}
