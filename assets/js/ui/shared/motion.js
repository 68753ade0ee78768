// How much the page may move, and waiting for it.

/** @import { Controller } from "../../app/controller.js" */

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

/** @returns {Promise<void>} at once in a hidden tab, which paints nothing */
export function afterPaint() {
  return new Promise((resolve) => {
    // A task queued from a frame's callback runs once that frame has been painted.
    if (document.hidden) resolve();
    else requestAnimationFrame(() => setTimeout(resolve));
  });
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
