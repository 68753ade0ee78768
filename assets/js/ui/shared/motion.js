// How much the page may move, and waiting for it.

/** @import { Controller } from "../../app/controller.js" */
import { afterPaint } from "../../platform/loading.js";

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {Controller} controller
 * @param {number} ms
 * @returns {Promise<void> | undefined}
 */
export function pause({ instant }, ms) {
  return instant ? undefined : new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Puts off what need not hold up the answer to a press.
 * @param {Controller} controller
 * @param {() => unknown} work
 */
export function oncePainted({ instant }, work) {
  if (instant) work();
  else afterPaint().then(() => setTimeout(work));
}

/**
 * Waits by the clock and not on the animation, which a hidden tab would never finish.
 * @param {Controller} controller
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {string} [easing]
 */
export function animate(controller, element, frames, duration, easing = "linear") {
  if (controller.instant || reducedMotion()) return;
  element.animate(frames, { duration, easing });
  return pause(controller, duration);
}
