// What is set on the root and the body: the colours, the input device, and classes for the layout.

import { root } from "./dom.js";

/**
 * Stands in for `:has`, which Firefox 115 lacks: the body has a class while its selector matches.
 */
const HAS_CLASSES = {
  "has-crowd": "#bar .crowded",
  "has-dock": ".dock",
  "has-editor": ".editor",
  "has-finale": ".finale",
  "has-hint": ".cover .hint",
  "has-notice": "#stage > .notices > *",
  "has-pad": ".pad",
  "has-pager": ".pager",
  "has-plain-bar": "#bar .plain",
  "has-result": ".result",
  "has-scenery": "#stage > .scenery",
  "has-sheet": ".sheet",
  "has-two-pads": ".pad + .pad",
};

export function setHasClasses() {
  for (const [name, selector] of Object.entries(HAS_CLASSES))
    document.body.classList.toggle(name, document.querySelector(selector) !== null);
}

/**
 * @param {import("../types.js").PageColours} colours
 * @param {boolean} isTransparent
 * @param {string} device
 */
export function setColours(colours, isTransparent, device) {
  const { dark, ...named } = colours;
  for (const [name, value] of Object.entries(named)) {
    if (!Array.isArray(value)) root.style.setProperty(`--${name}`, value);
    else for (const [at, it] of value.entries()) root.style.setProperty(`--${name}${at}`, it);
  }
  // A frame is see-through only while its colour scheme is its host's, which is most often none.
  root.style.colorScheme = isTransparent ? "normal" : dark ? "dark" : "light";
  root.classList.toggle("transparent", isTransparent);
  root.dataset.device = device;
  document.querySelector("[name=theme-color]")?.setAttribute("content", colours.page);
}
