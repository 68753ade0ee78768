// The studio's controls. Each follows the draft, and leaves alone what is being typed.

/** @import { Child } from "../shared/dom.js" */
/** @import { Studio } from "./context.js" */
import { Refusal } from "../../app/studio/draft.js";
import { numberOf } from "../../app/studio/rows.js";
import { button, fill, h } from "../shared/dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [className]
 */
export function labelled(label, control, className = "") {
  return h("label", { class: `studio-field ${className}` }, h("span", {}, label), control);
}

/**
 * @param {Studio} studio
 * @param {string} name
 * @param {() => string | undefined} read
 * @param {(typed: string) => void} write
 * @param {number} [rows] for a text of several lines
 */
export function textInput(studio, name, read, write, rows) {
  const attributes = { name, dir: "auto", autocomplete: "off", maxlength: studio.kit.limits.text };
  const input = rows ? h("textarea", { ...attributes, rows }) : h("input", attributes);
  let typing = false;
  input.addEventListener("input", () => {
    typing = true;
    write(input.value);
    typing = false;
  });
  studio.changed.on(() => {
    input.lang = studio.shop.draft.lang;
    if (!typing && input.value !== (read() ?? "")) input.value = read() ?? "";
  });
  return input;
}

/**
 * It takes the digits of any script, which a field of type "number" would not.
 * @param {Studio} studio
 * @param {string} name
 * @param {() => {value: number | undefined, least: number, most: number, not?: number, optional?: boolean}} read
 * @param {(value: number | undefined) => void} write
 */
export function numberInput(studio, name, read, write) {
  const input = h("input", {
    name,
    inputmode: "numeric",
    autocomplete: "off",
    class: "studio-number",
  });
  const complaint = h("small", { class: "studio-bad", role: "alert" });
  let typing = false;
  /** @returns {boolean} whether it was a number that may be had */
  function take() {
    const { value, least, most, not, optional } = read();
    const typed = optional && !input.value.trim() ? undefined : numberOf(input.value);
    if (
      typed === null || (typed !== undefined && (typed < least || typed > most || typed === not))
    ) return false;
    typing = true;
    if (typed !== value) write(typed);
    typing = false;
    fill(complaint);
    return true;
  }
  function show() {
    const { value } = read();
    if (!typing) input.value = value === undefined ? "" : studio.words.number(value);
  }
  input.addEventListener("input", take);
  input.addEventListener("change", () => {
    const { least, most } = read();
    if (!take()) fill(complaint, studio.words.t("studio.number-range", { least, most }));
    show();
  });
  studio.changed.on(() => {
    fill(complaint);
    show();
  });
  show();
  return h("span", { class: "studio-numbered" }, input, complaint);
}

/**
 * @param {string} action
 * @param {string} label
 * @param {() => unknown} press
 * @param {boolean} [main]
 */
export function actionButton(action, label, press, main = false) {
  return button(
    { class: main ? "button studio-main" : "button", "data-action": action },
    press,
    label,
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {{accept: string, multiple?: boolean}} kind
 * @param {(files: File[]) => unknown} take
 */
export function fileButton(name, label, kind, take) {
  const input = h("input", { type: "file", "data-studio": name, ...kind });
  input.addEventListener("change", () => {
    const files = [...input.files ?? []];
    // So that the same file can be chosen again.
    input.value = "";
    if (files.length) take(files);
  });
  return h("label", { class: "button studio-file" }, label, input);
}

/**
 * Where a step says how it went.
 * @param {Studio} studio
 * @param {string} name
 */
export function createReport({ words }, name) {
  const element = h("div", { class: "studio-report", role: "status", "data-report": name });
  /** @param {(Child | Child[])[]} children */
  function say(...children) {
    fill(element, ...children);
    element.scrollIntoView({ block: "nearest" });
  }
  /** @param {unknown} error */
  function refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    say(h("p", { class: "studio-bad" }, words.t(error.key, error.values)));
  }
  return { element, say, refuse, clear: () => fill(element) };
}

/**
 * @param {string} name
 * @param {string} heading
 * @param {(Child | Child[])[]} children
 */
export function step(name, heading, ...children) {
  return h(
    "section",
    { class: "studio-step", "data-step": name },
    h("h3", {}, heading),
    ...children,
  );
}

/**
 * Such as "3–7, 9".
 * @param {Studio} studio
 * @param {number[]} squares in order
 */
export function runsOf({ words }, squares) {
  const lasts = squares.filter((square) => !squares.includes(square + 1));
  const runs = squares.filter((square) => !squares.includes(square - 1))
    .map((first, at) => first < lasts[at] ? `${first}–${lasts[at]}` : first);
  return words.number(runs.join(", "));
}
