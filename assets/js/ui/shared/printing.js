// Printing something other than the screen: while `#print` exists, it is all that goes on paper.

/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";

/**
 * Opens the browser's print dialog for these elements alone, in dark ink whatever the theme.
 * @param {(Child | Child[])[]} elements
 */
export function printSheets(...elements) {
  laySheets(...elements);
  print();
}

/**
 * Makes these elements the next thing printed, and takes them away afterwards.
 * @param {(Child | Child[])[]} elements
 */
export function laySheets(...elements) {
  const sheets = h("div", { id: "print" }, ...elements);
  const clear = () => sheets.remove();
  // A phone says "afterprint" while its preview may still read the page, so it waits for a touch.
  const finish = () => {
    if (!matchMedia("(pointer: coarse)").matches) clear();
    else addEventListener("pointerdown", clear, { once: true });
  };
  document.getElementById("print")?.remove();
  document.body.append(sheets);
  addEventListener("afterprint", finish, { once: true });
}
