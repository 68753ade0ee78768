// The audio device, which may be missing, suspended or interrupted. Nothing ever waits on it.

export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  #failed = false;

  /** @returns {AudioContextState | "idle" | "unavailable"} "idle" until the first tap or key */
  get state() {
    return this.#context?.state ?? (this.#failed ? "unavailable" : "idle");
  }

  get context() {
    return this.#context;
  }

  /** Call from a tap or key, as browsers require. */
  wake() {
    try {
      this.#context ??= this.#failed ? null : new AudioContext();
      // Even if it says that it is running: it may have just been told to suspend.
      this.#context?.resume().catch(() => {});
    } catch {
      this.#failed = true;
    }
  }

  sleep() {
    this.#context?.suspend().catch(() => {});
  }
}
