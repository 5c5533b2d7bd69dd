// What the editor has to say: one line under the board, and the cell that a screen reader hears.

import { view } from "../../core/loop.js";
import { clockTime, t } from "../../core/text.js";
import { button, iconButton, tooltip } from "../../ui/controls.js";
import { box, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { canZoom, isZoomed, toggleZoom } from "./camera.js";
import { isPanning, setPanning } from "./pointer.js";

/** @import { EditorView } from "../../types.js" */

const HEADINGS = /** @type {const} */ ({ "^": "up", "<": "left", v: "down", ">": "right" });
const CELLS = /** @type {const} */ ({ "#": "tool-wall", "+": "tool-crossing", "*": "tool-bean" });

/** @param {EditorView} editor */
const faultAtCursor = ({ faults, cursor }) => faults.find(({ cell }) => `${cell}` === `${cursor}`);

/** The hint for a draft that has no fault. @param {EditorView} editor */
function hint({ pen, isShaded, hasShade, placesBeans, isOnButtons }) {
  if (view.device === "gamepad") return t(isOnButtons ? "padButtonsHint" : "padPenHint");
  const explainsShade = isShaded || (hasShade && pen.tool === "wall");
  return t(explainsShade && !placesBeans ? "shadeHint" : `tool-${pen.tool}-hint`);
}

/**
 * The most pressing thing comes first.
 * @type {(editor: EditorView) => [kind: string, words: string]}
 */
function advice(editor) {
  const { pen, faults, proof, fault, isOutOfPortals } = editor;
  const flaw = faultAtCursor(editor) ?? faults[0];
  if (fault === "full") return ["warning", t("unstored")];
  if (isPanning()) return ["", t("panningHint")];
  if (flaw?.fault === "strange-character") return ["warning", t("strayMark")];
  if (flaw) return ["warning", t(`fault-${flaw.fault}`)];
  if (isOutOfPortals) return ["", t("outOfPortals")];
  if (proof !== null) return ["record", t("provenIn", clockTime(proof))];
  // A sandbox can never store, so show this only with the tools that need no hint.
  if (fault && ["wall", "eraser"].includes(pen.tool)) return ["warning", t("unstored")];
  return ["", hint(editor)];
}

/** @param {EditorView} editor */
export function statusLine(editor) {
  const [kind, words] = advice(editor);
  const sign = kind && icon(kind === "warning" ? "alert" : "check");
  const hand = { class: "hand", ...tooltip("moveBoard"), "aria-pressed": isPanning() };
  const zoom = isZoomed() ? "zoomOut" : "zoomIn";
  return box(
    "status",
    h("p", { class: kind, role: "status" }, sign, words),
    isZoomed() && button(icon("move"), () => setPanning(!isPanning()), hand),
    canZoom() && iconButton(zoom, zoom, () => toggleZoom(editor.cursor)),
  );
}

/** @param {EditorView} editor */
function cellName({ letter, isOnBody, isShaded }) {
  if (letter in HEADINGS) return t("cellStart", t(HEADINGS[/** @type {"^"} */ (letter)]));
  if (letter in CELLS) return t(CELLS[/** @type {"#"} */ (letter)]);
  if (letter !== ".") return t("cellPortal", letter);
  return t(isOnBody ? "cellBody" : isShaded ? "cellShaded" : "cellFloor");
}

/** @param {EditorView} editor */
export function spokenCell(editor) {
  const [column, row] = editor.cursor;
  const flaw = faultAtCursor(editor);
  const cell = t("cellAt", cellName(editor), row + 1, column + 1);
  return [cell, editor.isPenDown && t("penDown"), flaw && t(`fault-${flaw.fault}`)]
    .filter(Boolean)
    .join(" ");
}

/** @param {EditorView} editor */
export const spokenPen = ({ pen }) =>
  t("penIs", t(`tool-${pen.tool}`), t(`shape-${pen.shape}`), t(`mirror-${pen.mirror}`));
