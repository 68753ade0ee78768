// Which sound goes with what, and the drone. Nothing sounds before the first tap or key.

/** @import { Page } from "../page.js" */
/** @import { Speaker } from "../../platform/audio.js" */
import { isWinning } from "../../engine/game.js";
import { reducedMotion } from "../shared/motion.js";
import { DRONE_CYCLE_SECONDS, SOUNDS } from "./synth.js";

const SOFTER = 0.45;
// A ladder's or snake's sound waits for the token to set off along it.
const SETTING_OFF_SECONDS = 0.4;

/**
 * @param {Page} page
 * @param {Speaker} speaker
 */
export function mountSound({ controller, reader, preferences }, speaker) {
  let touched = false;
  /** @type {{out: GainNode, timer: ReturnType<typeof setInterval>} | null} */
  let drone = null;
  /** @type {GainNode | null} The sound that waits for the device to start. */
  let waiting = null;

  const audible = () => touched && !preferences.get("muted") && !document.hidden;

  /** @param {AudioContext} context */
  function output(context) {
    const out = new GainNode(context, { gain: reducedMotion() ? SOFTER : 1 });
    out.connect(context.destination);
    return out;
  }

  /**
   * @param {keyof typeof SOUNDS} name
   * @param {number} [delay]
   */
  function play(name, delay = 0) {
    const { context } = speaker;
    // A device that has stopped would play all that it had missed at once, on waking.
    const stalled = context?.state !== "running" && context?.currentTime !== 0;
    if (!context || stalled || !audible() || controller.instant) return;
    const out = output(context);
    if (context.state !== "running") {
      waiting?.disconnect();
      waiting = out;
    }
    SOUNDS[name](out, context.currentTime + 0.01 + delay);
  }

  function tune() {
    if (audible()) speaker.wake();
    else speaker.sleep();
    const { context } = speaker;
    const wanted = context && audible() && preferences.get("drone");
    if (wanted && !drone) {
      const out = output(context);
      const cycle = () => SOUNDS.drone(out, context.currentTime + 0.05);
      const again = () => context.state === "running" && cycle();
      drone = { out, timer: setInterval(again, DRONE_CYCLE_SECONDS * 1000) };
      cycle();
    } else if (!wanted && drone) {
      clearInterval(drone.timer);
      drone.out.disconnect();
      drone = null;
    }
  }

  for (const type of ["click", "keydown"]) {
    addEventListener(type, (event) => {
      touched ||= event.isTrusted;
      tune();
    }, { capture: true });
  }
  document.addEventListener("visibilitychange", tune);
  preferences.watch(["muted", "drone"], tune);
  reader.turned.on(() => reader.leaf && play("page"));
  controller.showing.on((event) => {
    if (event.type === "rolled" || event.type === "tossed") play("rattle");
    if (event.type === "climbed") play("ladder", SETTING_OFF_SECONDS);
    if (event.type === "slid") play("snake", SETTING_OFF_SECONDS);
  });
  reader.marked.on(() => {
    const ending = reader.moment !== null && controller.session.state.players[reader.moment].ending;
    if (ending) {
      play(ending === "moksha" || ending === "fall" ? ending : isWinning(ending) ? "win" : "end");
    }
  });
}
