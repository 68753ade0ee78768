// The page as an app: its worker, its updates and its installation. From disk there is none.

import { Signal } from "../app/signal.js";

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallOffer */

export const isServed = () => location.protocol.startsWith("http");

export class Hosting {
  /** Whether it can be installed, or works offline, has changed. */
  changed = new Signal();
  /** A new release has been fetched, and waits to be accepted. */
  updateReady = new Signal();
  worksOffline = false;
  /** @type {InstallOffer | null} */
  #offer = null;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  start() {
    const links = document.getElementById("app-links");
    // Under another name the page is a lone copy, and a worker beside it would be someone else's.
    const inItsFolder = /\/(index\.html)?$/.test(location.pathname);
    if (!(isServed() && inItsFolder && links instanceof HTMLTemplateElement)) return;
    document.head.append(links.content);
    addEventListener("beforeinstallprompt", (event) => {
      // The browser's own banner would cover Roll.
      event.preventDefault();
      this.#setOffer(/** @type {InstallOffer} */ (event));
    });
    addEventListener("appinstalled", () => this.#setOffer(null));
    // Without a worker, as on plain http or in some private windows, the game still plays.
    const register = () => this.#register().catch(() => {});
    if (document.readyState === "complete") register();
    else addEventListener("load", register);
  }

  get installable() {
    return this.#offer !== null;
  }

  /** The browser's offer can be taken up only once. */
  install() {
    this.#offer?.prompt().catch(() => {});
    this.#setOffer(null);
  }

  /** Reloads this tab alone into the new release, which another tab may already have let in. */
  update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take-over");
  }

  async #register() {
    const workers = navigator.serviceWorker;
    const registration = this.#registration = await workers.register("sw.js");
    const offerIfWaiting = () => {
      if (registration.waiting && registration.active && workers.controller) {
        this.updateReady.send();
      }
    };
    const follow = () => {
      const { installing } = registration;
      installing?.addEventListener("statechange", () => {
        if (installing.state === "installed") offerIfWaiting();
        if (installing.state === "activated") this.#noteOffline();
      });
    };
    registration.addEventListener("updatefound", follow);
    follow();
    offerIfWaiting();
    if (registration.active || registration.waiting) this.#noteOffline();
    // An installed app may stay open for weeks without the navigation that looks for a release.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
    });
  }

  #noteOffline() {
    this.worksOffline = true;
    this.changed.send();
  }

  /** @param {InstallOffer | null} offer */
  #setOffer(offer) {
    this.#offer = offer;
    this.changed.send();
  }
}
