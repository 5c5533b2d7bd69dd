// What a bot is, and what its `view` holds.

import { h } from "../js/ui/dom.js";
import { MANUAL } from "./manual.js";
import { OPTIONS, SIGNATURES, SNAKE, VIEW } from "./view-fields.js";

/** @type {(code: string, word: keyof typeof MANUAL) => import("../js/ui/dom.js").Child} */
const entry = (code, word) => [h("dt", {}, h("code", {}, code)), h("dd", {}, MANUAL[word])];

export const guide = () => [
  h("p", {}, MANUAL.guideMove),
  h("p", {}, MANUAL.guideCells),
  h(
    "dl",
    {},
    VIEW.slice(0, 4).map((name) => entry(`view.${name}${SIGNATURES[name] ?? ""}`, `view-${name}`)),
    SNAKE.map((name) => entry(`view.me.${name}`, `snake-${name}`)),
    VIEW.slice(4).map((name) => entry(`view.${name}`, `view-${name}`)),
    OPTIONS.map((name) => entry(`view.options.${name}`, `option-${name}`)),
  ),
  h("p", {}, MANUAL.guideDuel),
  h("p", {}, MANUAL.guideLimits),
  h("p", {}, MANUAL.guideKeys),
];
