// Puts the editor together: its bar, and what fills the stage.

import { t, translated } from "../../core/text.js";
import { stage } from "../../ui/canvas.js";
import { button, iconButton, tooltip } from "../../ui/controls.js";
import { box, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { command } from "./actions.js";
import { board } from "./board.js";
import { viewport, watchViewport } from "./camera.js";
import { listenToEditorKeys } from "./keys.js";
import { isPanelOpen, panel, togglePanel } from "./panel.js";
import { listenToBoard } from "./pointer.js";
import { spokenCell, spokenPen, statusLine } from "./status.js";
import { showMirrors, toolbox } from "./tools.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { EditorView } from "../../types.js" */

/** @type {(name: "undo" | "redo", isPossible: boolean) => Child} */
const historyButton = (name, isPossible) =>
  // A disabled button would drop the focus, in the middle of a run of undoing.
  button(icon(name), command(name), {
    class: "bare",
    ...tooltip(name),
    "aria-disabled": !isPossible,
  });

/** @param {EditorView} editor */
export function editorBar({ title, canUndo, canRedo, proof }) {
  const rules = { class: "tab", ...tooltip("rules"), "aria-expanded": isPanelOpen() };
  const share = { class: proof === null ? "tab" : "tab primary", ...tooltip("share") };
  return [
    box(
      "start",
      iconButton("menu", "menu", { menu: { open: "home" } }),
      h("h1", { class: "title" }, translated(title) || t("untitled")),
    ),
    box(
      "editing",
      historyButton("undo", canUndo),
      historyButton("redo", canRedo),
      button([icon("sliders"), h("span", {}, t("rules"))], togglePanel, rules),
      button([icon("share"), h("span", {}, t("share"))], { menu: { open: "level-share" } }, share),
    ),
  ];
}

/** @param {EditorView} editor */
export const editorStage = (editor) =>
  box(
    isPanelOpen() ? "editor with-panel" : "editor",
    box("easel", board(editor), statusLine(editor)),
    toolbox(editor),
    isPanelOpen() && panel(editor),
    h("p", { id: "editor-keys", hidden: true }, t("editorKeysHint")),
    h("div", { class: "unseen spoken-cell", role: "status" }, spokenCell(editor)),
    h("div", { class: "unseen", role: "status" }, spokenPen(editor)),
  );

export function startEditor() {
  watchViewport();
  listenToBoard();
  listenToEditorKeys();
  viewport.setAttribute("aria-describedby", "editor-keys");
  viewport.addEventListener("pointerdown", () => showMirrors(false));
  // A screen reader passes the arrow keys on only while the board itself has the focus.
  stage.addEventListener("focus", () => viewport.focus({ preventScroll: true }));
}
