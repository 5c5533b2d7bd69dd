// The draft's title, size and rules, beside the board so that each change shows.

import { act, redraw } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { focusStage } from "../../ui/canvas.js";
import { button, field, iconButton, labelled, section } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { focusIn } from "../../ui/focus.js";
import { icon } from "../../ui/icons.js";
import { ruleFields } from "../../ui/rules-form.js";
import { command, edit, setRule } from "./actions.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { EditorView } from "../../types.js" */

const MAX_TITLE = 40;

/**
 * Whether the player has opened or closed the panel. Until then, it is open on a wide screen.
 * @type {boolean | undefined}
 */
let choice;
const roomy = matchMedia("(width >= 68.75em) and (orientation: landscape)");
roomy.addEventListener("change", redraw);

export const isPanelOpen = () => choice ?? roomy.matches;

export function togglePanel() {
  choice = !isPanelOpen();
  redraw();
}

/** Enter leaves the title, which also puts a phone's keyboard away. @param {KeyboardEvent} event */
function leaveTitle(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = document.querySelector("dialog[open] [data-first]");
  if (next instanceof HTMLElement) focusIn(next);
  else focusStage();
}

/** @param {EditorView} editor */
export function titleField({ typedTitle }) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    setRule("title", target.value);
  const name = t("option-title");
  const attributes = { value: typedTitle, maxlength: MAX_TITLE, placeholder: t("untitled") };
  return field(
    name,
    h("input", {
      ...attributes,
      "aria-label": name,
      enterkeyhint: "done",
      oninput,
      onkeydown: leaveTitle,
    }),
  );
}

/**
 * A slider of over a hundred steps is too coarse for a finger.
 * @type {(name: "width" | "height", value: number, limits: number[]) => Child}
 */
function sideField(name, value, [min, max]) {
  const label = t(`option-${name}`);
  const set = (/** @type {number} */ side) => setRule(name, Math.min(Math.max(side, min), max));
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    set(Math.round(target.valueAsNumber) || value);
  const step = (/** @type {"minus" | "plus"} */ sign, /** @type {number} */ by) =>
    button(icon(sign), () => set(value + by), { "aria-label": t(`${name}-${sign}`) });
  const input = h("input", {
    type: "number",
    min,
    max,
    value,
    "aria-label": label,
    onchange,
    onblur: redraw,
  });
  return field(label, box("stepper", step("minus", -1), input, step("plus", 1)));
}

/** @param {EditorView} editor */
export const panel = (editor) =>
  h(
    "aside",
    { class: "page", "aria-label": t("levelRules") },
    box("row", h("h2", {}, t("levelRules")), iconButton("close", "close", togglePanel)),
    titleField(editor),
    box(
      "sides",
      sideField("width", editor.columns, editor.sides),
      sideField("height", editor.rows, editor.sides),
    ),
    ruleFields({ fields: editor.fields, rounds: null, maps: [] }, (editRule) => edit({ editRule })),
    editor.placesBeans && small(t("placedHint")),
    section(
      t("wholeLevel"),
      labelled("pilot", "pilotTries", command("try-pilot")),
      !editor.placesBeans && labelled("shuffle", "redeal", command("redeal")),
      labelled("code", "page-level-text", () => act({ menu: { open: "level-text" } })),
      labelled("bin", "clearBoard", command("clear")),
    ),
    h("section", { class: "key-help" }, h("h3", {}, t("editorKeys")), small(t("editorKeysHint"))),
  );
