// Spreads the work of opening over several tasks, yet has it all done by the page's load event.

const DOT = "R0lGODlhAQABAAAAACwAAAAAAQABAAACAkwBADs=";
/** About half a second. A tab hidden meanwhile gets no frames, and must still finish loading. */
const MOST_BREATHS = 1500;
let dots = 0;

/** Lets taps and frames through. Unlike a timer, an image on its way holds back the load event. */
export function breathe() {
  return new Promise((resolve) => {
    const dot = new Image();
    dot.onload = dot.onerror = resolve;
    // Each has its own address, since a remembered image would not be waited for.
    dot.src = `data:image/gif;n=${dots++};base64,${DOT}`;
  });
}

/** @param {Promise<unknown>} work */
export async function holdLoadUntil(work) {
  let done = false;
  work.finally(() => done = true);
  for (let breaths = 0; !done && breaths < MOST_BREATHS; breaths++) await breathe();
}

/** @returns {Promise<void>} at once in a hidden tab, which paints nothing */
export function afterPaint() {
  return new Promise((resolve) => {
    // A task queued from a frame's callback runs once that frame has been painted.
    if (document.hidden) resolve();
    else requestAnimationFrame(() => soon(resolve));
  });
}

/** @param {() => void} task run ahead of any parsing that is waiting, where a browser allows it */
export function soon(task) {
  const scheduler = Reflect.get(globalThis, "scheduler");
  if (scheduler?.postTask) scheduler.postTask(task, { priority: "user-blocking" });
  else setTimeout(task);
}

/**
 * Brings to life, once, a script or style sheet that the page carries as plain text.
 * @param {"script" | "style"} tag
 * @param {Element | null} carrier
 */
export function enliven(tag, carrier) {
  if (!carrier?.isConnected) return;
  const live = document.createElement(tag);
  live.textContent = carrier.textContent;
  carrier.replaceWith(live);
}
