// The draft's board, with its cursor, its mirror's axes and its faults.

import { view } from "../../core/loop.js";
import { t } from "../../core/text.js";
import { box, h, patch } from "../../ui/dom.js";
import { canvas, followSize, reveal, viewport } from "./camera.js";
import { isPanning, isPointed } from "./pointer.js";

/** @import { Cell, EditorView } from "../../types.js" */

let shownCursor = "";

/** @type {(kind: string, cell: Cell) => import("../../ui/dom.js").Child} */
const mark = (kind, [x, y]) => h("i", { class: kind, style: `--x:${x};--y:${y}` });

/** A cursor that keys have moved stays in view. @param {Cell} cursor */
function followCursor(cursor) {
  if (`${cursor}` !== shownCursor && !isPointed(cursor)) reveal(cursor);
  shownCursor = `${cursor}`;
}

/** @param {EditorView} editor */
export function board(editor) {
  const { columns, rows, isSolid, pen, cursor, isPenDown, faults } = editor;
  const drawing = h(
    "div",
    { class: isSolid ? "board solid" : "board", style: `--columns:${columns};--rows:${rows}` },
    canvas,
    box(
      `marks mirror-${pen.mirror}`,
      faults.map(({ cell }) => cell && mark("fault", cell)),
      // A finger hides the cell under it, so highlight its row and column.
      isPenDown && [mark("guide across", cursor), mark("guide down", cursor)],
      mark(isPenDown ? "cursor pressed" : "cursor", cursor),
    ),
  );
  patch(viewport, box(isPanning() ? "paper panning" : "paper", drawing));
  viewport.classList.toggle("idle", view.isIdle);
  viewport.setAttribute("aria-label", t("draftBoard", columns, rows));
  followSize(editor);
  followCursor(cursor);
  return viewport;
}
