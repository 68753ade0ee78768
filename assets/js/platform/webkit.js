// What Safari and its kin need that other browsers do not.

import { isWebKit } from "./device.js";

/** Turned with a card open, WebKit keeps the old shape's media queries until its next whole layout. */
export function layOutWebKitOnResize() {
  if (!isWebKit()) return;
  addEventListener("resize", () => {
    document.body.style.paddingTop = "1px";
    document.body.getBoundingClientRect();
    document.body.style.paddingTop = "";
  });
}
