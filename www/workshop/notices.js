// What has just happened, in a few lines that stay until the next such thing.

import { button } from "../js/ui/controls.js";
import { h } from "../js/ui/dom.js";
import { tool } from "./controls.js";
import { redraw } from "./redraw.js";
import { say } from "./text.js";

/**
 * @typedef {object} Notice
 * @property {string[]} lines
 * @property {boolean} [isWarning]
 * @property {string} [link] An address, shown so that it can be copied by hand.
 * @property {() => void} [undo]
 */

/** @type {Notice | null} */
let notice = null;

/** @param {Notice | null} next */
export function notify(next) {
  notice = next;
  redraw();
}

/** @param {{ target: HTMLInputElement }} event */
const selectAll = ({ target }) => target.select();

export function notices() {
  const { lines = [], isWarning, link, undo } = notice ?? {};
  const card = h(
    "div",
    { class: "note" },
    h(
      "div",
      { class: isWarning ? "lines warning" : "lines" },
      lines.map((line) => h("p", {}, line)),
      link &&
        h("input", { readonly: true, value: link, "aria-label": say("link"), onfocus: selectAll }),
    ),
    undo && button(say("undo"), undo),
    tool("close", say("dismiss"), () => notify(null)),
  );
  return h("div", { role: "status" }, notice && card);
}
