// What Safari and its kin need that other browsers do not.

export const IS_WEBKIT = navigator.vendor.startsWith("Apple");

/**
 * WebKit fires the load event between one image and the next, but waits for a frame left open.
 * @returns {() => void} lets the event go
 */
export function holdWebKitLoad() {
  if (!IS_WEBKIT) return () => {};
  const frame = document.createElement("iframe");
  frame.hidden = true;
  document.head.append(frame);
  frame.contentDocument?.open();
  return () => {
    frame.contentDocument?.close();
    frame.remove();
  };
}

/** Turned with a card open, WebKit keeps the old shape's media queries until its next whole layout. */
export function layOutWebKitOnResize() {
  if (!IS_WEBKIT) return;
  addEventListener("resize", () => {
    document.body.style.paddingTop = "1px";
    document.body.getBoundingClientRect();
    document.body.style.paddingTop = "";
  });
}
