// Form controls, each with its label.

/** @import { Preferences, Values } from "../../app/preferences.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "./dom.js" */
import { PREFERENCES } from "../../app/preferences.js";
import { guessLanguage, h } from "./dom.js";

/**
 * @template {string} T
 * @param {string} name
 * @param {string} legend
 * @param {[T, Child | Child[]][]} options each value with its label
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function radios(name, legend, options, chosen, choose) {
  const inputs = options.map(([value, label]) => {
    const attributes = { name, value, checked: value === chosen, "data-key": `${name}-${value}` };
    const input = h("input", { type: "radio", ...attributes, onchange: () => choose(value) });
    return h("label", { class: "option" }, input, h("span", {}, label));
  });
  return h("fieldset", { class: `radios radios-${name}` }, h("legend", {}, legend), inputs);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function checkbox(name, label, checked, change) {
  const input = h("input", { type: "checkbox", name, checked, "data-key": name });
  input.addEventListener("change", () => change(input.checked));
  return h("label", { class: "check" }, input, h("span", {}, label));
}

/**
 * @param {string} name
 * @param {[string, string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function select(name, options, chosen, choose) {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen, lang: guessLanguage(label) }, label)
  );
  const menu = h("select", { name, "data-key": name }, items);
  menu.addEventListener("change", () => choose(menu.value));
  return menu;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * The control for a preference, labelled from content/strings/settings.json.
 * @param {Words} words
 * @param {Preferences} preferences
 * @param {Exclude<keyof Values, "lang">} name
 */
export function preference(words, preferences, name) {
  const key = `settings.${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const value = preferences.get(name);
  if (typeof value === "boolean") {
    const both = { first: words.nameOf(words.chosen), second: words.nameOf(words.other) };
    const label = words.t(key, name === "both" ? both : undefined);
    return checkbox(name, label, value, (checked) => preferences.set(name, checked));
  }
  const values = /** @type {(typeof value)[]} */ ([...PREFERENCES[name]]);
  // The shallowest depth is listed first, though it is not the default.
  if (name === "depth") values.unshift(...values.splice(1, 1));
  /** @type {[typeof value, string][]} */
  const options = values.map((each) => [each, words.t(`${key}-${each}`)]);
  return radios(name, words.t(key), options, value, (chosen) => preferences.set(name, chosen));
}
