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
 * @property {{ name: string, text: string }} [file] The same for a file.
 * @property {() => void} [undo]
 */

/** @type {Notice | null} */
let notice = null;
let isNew = false;

/** @param {Notice | null} next */
export function notify(next) {
  [notice, isNew] = [next, true];
  redraw();
}

/** On a phone, the button that caused a notice may be far below it. Call it once that is drawn. */
export function revealNotice() {
  if (isNew) document.querySelector(".note")?.scrollIntoView({ block: "nearest" });
  isNew = false;
}

/** @param {{ target: HTMLInputElement }} event */
const selectAll = ({ target }) => target.select();

export function notices() {
  const { lines = [], isWarning, link, file, undo } = notice ?? {};
  const toCopy = { readonly: true, dir: "ltr", onfocus: selectAll };
  const card = h(
    "div",
    { class: "note" },
    h(
      "div",
      { class: isWarning ? "lines warning" : "lines" },
      lines.map((line) => h("p", {}, line)),
      link && h("input", { ...toCopy, value: link, "aria-label": say("link") }),
      file && h("textarea", { ...toCopy, value: file.text, "aria-label": file.name }),
    ),
    undo && button(say("undo"), undo),
    tool("close", say("dismiss"), () => notify(null)),
  );
  return h("div", { role: "status" }, notice && card);
}
