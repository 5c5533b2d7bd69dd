// The buttons and fields that screens and menus are built from.

import { act, redraw } from "../core/loop.js";
import { t } from "../core/text.js";
import { box, h, small } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Word } from "../core/text.js" */
/** @typedef {import("../types.js").Action | (() => unknown)} OnPress An action for Rust, or a function. */

/**
 * Marks a page's main button, which gets the focus. Focusing a field would raise a phone's
 * keyboard.
 */
export const FIRST = { class: "primary", "data-first": true };

/** @param {OnPress} onPress */
const run = (onPress) => (typeof onPress === "function" ? onPress() : act(onPress));

/** @type {(label: Child, onPress: OnPress, attributes?: Attributes) => import("./dom.js").Description} */
export const button = (label, onPress, attributes) =>
  h("button", { onclick: () => void run(onPress), job: onPress, ...attributes }, label);

/**
 * The button that a screen's main key presses.
 * @type {(word: Word, onPress: OnPress, key?: Child) => Child}
 */
export const primary = (word, onPress, key) =>
  button([t(word), key], onPress, { class: "primary" });

/** @type {(name: IconName, word: Word, onPress: OnPress) => Child} */
export const labelled = (name, word, onPress) => button([icon(name), t(word)], onPress);

/** @type {(name: IconName, word: Word, onPress: OnPress, classes?: string) => Child} */
export const iconButton = (name, word, onPress, classes = "") =>
  button(icon(name), onPress, { class: `bare ${classes}`, "aria-label": t(word), title: t(word) });

/**
 * A row of buttons, of which the current value's is pressed.
 * @template Value
 * @param {string} name
 * @param {readonly Value[]} values
 * @param {Value} current
 * @param {(value: Value) => void} pick
 * @param {(value: Value) => Child} label
 */
export const choices = (name, values, current, pick, label) =>
  h(
    "div",
    { class: "choices", role: "group", "aria-label": name },
    values.map((value) =>
      button(label(value), () => pick(value), { "aria-pressed": value === current }),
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
 * A field whose values are each a word of the language files.
 * @template {Word} Value
 * @param {Word} word
 * @param {readonly Value[]} values
 * @param {Value} current
 * @param {(value: Value) => void} pick
 * @param {Child} [hint]
 */
export const choiceField = (word, values, current, pick, hint) =>
  field(t(word), choices(t(word), values, current, pick, t), hint);

/**
 * The slider that is being moved. Its value counts only when it is let go.
 * @type {{ name: string, value: number } | null}
 */
let draft = null;
/** A finger that lands on a slider and then scrolls the page has not meant to move it. */
let isScrolling = false;

/**
 * @param {string} name
 * @param {[min: number, max: number, step?: number]} range
 * @param {number} chosen
 * @param {(value: number) => void} pick
 * @param {(value: number) => string} [label]
 */
export function slider(name, [min, max, step], chosen, pick, label = String) {
  const value = draft?.name === name ? draft.value : chosen;
  const move = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    draft = isScrolling ? null : { name, value: target.valueAsNumber };
    redraw();
  };
  const letGo = () => {
    const last = draft;
    draft = null;
    if (last?.name === name) pick(last.value);
    redraw();
  };
  const input = h("input", {
    type: "range",
    min,
    max,
    step,
    value,
    "aria-label": name,
    "aria-valuetext": label(value),
    oninput: move,
    onchange: letGo,
    onkeyup: letGo,
    onblur: letGo,
    onpointercancel() {
      [draft, isScrolling] = [null, true];
      redraw();
    },
  });
  return box("row", input, h("output", { "aria-hidden": true }, label(value)));
}

function endScrolling() {
  isScrolling = false;
}

for (const name of ["pointerdown", "keydown", "focusin"]) {
  addEventListener(name, endScrolling, { capture: true });
}

/**
 * Ignores an Enter that ends an input method's word, which Safari marks only by `keyCode`.
 * @param {() => void} job
 */
export const onEnter = (job) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  job();
};

/** Text to be copied. @type {(word: Word, value: string) => Child} */
export const textBox = (word, value) =>
  h("textarea", { rows: 4, readonly: true, value, "aria-label": t(word) });

/** @type {(title: string, ...children: Child[]) => Child} */
export const section = (title, ...children) => h("section", {}, h("h3", {}, title), children);

/** Attributes that name a button whose text is hidden on a small screen. @param {Word} word */
export const tooltip = (word) => ({ title: t(word), "aria-label": t(word) });
