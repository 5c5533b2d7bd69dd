// The few controls that the game's own page has no use for.

import { button } from "../js/ui/controls.js";
import { h } from "../js/ui/dom.js";
import { icon as gameIcon } from "../js/ui/icons.js";
import { say } from "./text.js";

/** @import { Attributes, Child } from "../js/ui/dom.js" */
/** @import { Word } from "./text.js" */
/** @typedef {[value: string, label: string]} Option */
/** @typedef {[heading: string, options: Option[]]} Group With no heading, they stand alone. */

/** @typedef {import("../js/ui/icons.js").IconName | keyof typeof ICONS} IconName */

/** Strokes on a 24 by 24 grid, as the game's icons are. */
const ICONS = {
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  folder: "M3 6h6l2 3h10v10H3z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

/**
 * @param {IconName} name
 * @returns {name is keyof typeof ICONS}
 */
const isOwn = (name) => name in ICONS;

/** @param {IconName} name */
const icon = (name) =>
  isOwn(name)
    ? h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }))
    : gameIcon(name);

/** @type {(name: IconName, word: Word, onPress: () => unknown, attributes?: Attributes) => Child} */
export const action = (name, word, onPress, attributes) =>
  button([icon(name), say(word)], onPress, attributes);

/** @type {(name: IconName, label: string, onPress: () => unknown, attributes?: Attributes) => Child} */
export const tool = (name, label, onPress, attributes) =>
  button(icon(name), onPress, { class: "bare", "aria-label": label, title: label, ...attributes });

/** @type {(word: Word, control: Child) => Child} */
export const labelled = (word, control) =>
  h("label", { class: `labelled ${word}`, key: word }, h("small", {}, say(word)), control);

/** @type {(word: Word, groups: Group[], current: string, pick: (value: string) => void) => Child} */
export function dropDown(word, groups, current, pick) {
  const option = (/** @type {Option} */ [value, label]) =>
    h("option", { key: value, "data-value": value, selected: value === current }, label);
  const group = (/** @type {Group} */ [label, options]) =>
    label
      ? options.length > 0 && h("optgroup", { label }, options.map(option))
      : options.map(option);
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => pick(target.selectedOptions[0].dataset.value ?? "");
  return labelled(word, h("select", { onchange, "aria-label": say(word) }, groups.map(group)));
}

/** The attribute `selected` stops counting once a person has picked an option. */
export function syncDropDowns() {
  for (const option of document.querySelectorAll("option")) {
    if (option.defaultSelected && !option.selected) option.selected = true;
  }
}
