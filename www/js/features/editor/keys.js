// Editor keys that Rust cannot tell from a key code: undo, redo, zoom, the clipboard, and Space's
// release.

import { act, view } from "../../core/loop.js";
import { codeOf } from "../../platform/key-codes.js";
import { edit, shownEditor } from "./actions.js";
import { cellSide, zoomOn } from "./camera.js";

const ZOOM_STEP = 1.4;

/** The editor, unless a menu or a text field has the keys. @param {Event} event */
const editorFor = ({ target }) =>
  view.menu || /** @type {Element} */ (target).matches?.(":read-write") ? null : shownEditor();

/** @param {KeyboardEvent} event */
function onKey(event) {
  const editor = editorFor(event);
  if (!editor || event.altKey) return;
  // On a layout without Latin letters, shortcuts are where a US keyboard has them.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    edit({ do: key === "z" && !event.shiftKey ? "undo" : "redo" });
  } else {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
    // Some layouts have these signs on the keys that choose tools.
    if (!factor || /Digit[1-6]/.test(event.code)) return;
    zoomOn(cellSide() * factor + 1, editor.cursor);
  }
  event.preventDefault();
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  if (editorFor(event)) edit({ paste: event.clipboardData?.getData("text") ?? "" });
}

/** With no text selected, it is the map that is copied. @param {ClipboardEvent} event */
function onCopy(event) {
  const editor = editorFor(event);
  if (!editor || `${getSelection()}`) return;
  event.clipboardData?.setData("text/plain", editor.map);
  event.preventDefault();
  act({ notify: "copied" });
}

export function listenToEditorKeys() {
  addEventListener("keydown", onKey);
  addEventListener("keyup", (event) => {
    if (codeOf(event) === "Space" && editorFor(event)) edit({ do: "lift" });
  });
  // A key that is let go in another window is never heard of.
  addEventListener("blur", () => shownEditor()?.isPenDown && edit({ do: "lift" }));
  addEventListener("copy", onCopy);
  addEventListener("paste", onPaste);
}
