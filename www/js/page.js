// Describes the page for the view. The build also makes the opening's screens from this.

import { view } from "./core/loop.js";
import { scenery } from "./features/activities/scenery.js";
import { shownEditor } from "./features/editor/actions.js";
import { editorBar, editorStage } from "./features/editor/screen.js";
import { bar } from "./features/local/bar.js";
import { announcement, cover } from "./features/local/cover.js";
import { lesson } from "./features/local/lesson.js";
import { marks } from "./features/local/marks.js";
import { gameControls } from "./features/local/tray.js";
import { lobby } from "./features/online/lobby.js";
import { roomStatus } from "./features/online/status.js";
import { replayControls } from "./features/replay/controls.js";
import { boardCanvas, boardLayer } from "./ui/canvas.js";
import { h, small } from "./ui/dom.js";
import { notices } from "./ui/notices.js";

function board() {
  const { isSolid, columns } = view.board;
  const attributes = { class: isSolid ? "board solid" : "board", style: `--columns:${columns}` };
  return h("div", attributes, boardCanvas, boardLayer, marks());
}

function tray() {
  const { scene } = view;
  const status = roomStatus();
  return [
    scene.kind === "replay" ? replayControls(scene.replay) : gameControls(),
    status && small(status),
  ];
}

export function describePage() {
  const editor = shownEditor();
  return {
    bar: editor ? editorBar(editor) : bar(),
    stage: [
      editor ? editorStage(editor) : [board(), cover(), lesson(), lobby()],
      view.board.scenery !== null && scenery(view.board.scenery),
      !view.menu && notices(),
      h("div", { class: "unseen", role: "status" }, !editor && announcement()),
    ],
    tray: !editor && tray(),
  };
}
