// The buttons and fields that screens and menus are built from.

import { box, h, kbd, small } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./text.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Word } from "./text.js" */

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export const button = (label, action, attributes) =>
  h("button", { onclick: () => void action(), ...attributes }, label);

/**
 * The button that a screen's main key presses.
 * @param {Word} word
 * @param {() => unknown} action
 * @param {string} [key]
 */
export const primary = (word, action, key) =>
  button([t(word), key && kbd(key)], action, { class: "primary" });

/**
 * @param {IconName} name
 * @param {Word} word
 * @param {() => unknown} action
 */
export const labelled = (name, word, action) => button([icon(name), t(word)], action);

/**
 * @param {IconName} name
 * @param {Word} word
 * @param {() => unknown} action
 * @param {string} [classes]
 */
export const iconButton = (name, word, action, classes = "") =>
  button(icon(name), action, { class: `bare ${classes}`, "aria-label": t(word), title: t(word) });

/**
 * A row of buttons, of which the current value's is pressed.
 * @template Value
 * @param {string} name
 * @param {readonly Value[]} values
 * @param {Value} current
 * @param {(value: Value) => void} pick
 * @param {(value: Value) => Child} [label] Without it, each value is a word of the language files.
 */
export const choices = (name, values, current, pick, label) =>
  h(
    "div",
    { class: "choices", role: "group", "aria-label": name },
    values.map((value) =>
      button(label?.(value) ?? t(/** @type {Word} */ (value)), () => pick(value), {
        "aria-pressed": value === current,
      }),
    ),
  );

/**
 * @param {Child} label
 * @param {Child} control
 * @param {Child} [hint] What the control's present value does.
 */
export const field = (label, control, hint) =>
  box("field", h("span", {}, label), control, hint && small(hint));

/**
 * @template const Value
 * @param {Word} word
 * @param {readonly Value[]} values
 * @param {Value} current
 * @param {(value: Value) => void} pick
 * @param {Child} [hint]
 * @param {(value: Value) => Child} [label]
 */
export const choiceField = (word, values, current, pick, hint, label) =>
  field(t(word), choices(t(word), values, current, pick, label), hint);

/**
 * @param {Word} word
 * @param {[min: number, max: number, step?: number]} range
 * @param {number} value
 * @param {(value: number) => void} pick
 * @param {string} [unit]
 */
export function sliderField(word, [min, max, step], value, pick, unit = "") {
  const output = h("output", { "aria-hidden": true }, value + unit);
  const input = h("input", { type: "range", min, max, step, value, "aria-label": t(word) });
  input.oninput = () => output.replaceChildren(input.value + unit);
  input.onchange = () => pick(input.valueAsNumber);
  input.onkeyup = () => void (input.valueAsNumber !== value && pick(input.valueAsNumber));
  return field(t(word), box("row", input, output));
}

/**
 * @param {Word} word
 * @param {Child[]} children
 */
export const section = (word, ...children) => h("section", {}, h("h3", {}, t(word)), children);
