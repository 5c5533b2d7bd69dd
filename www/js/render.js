// Makes the whole page match the view.

import { view } from "./core/loop.js";
import { t, useLanguage } from "./core/text.js";
import { shownEditor } from "./features/editor/actions.js";
import { editorBar, editorStage } from "./features/editor/screen.js";
import { bar } from "./features/local/bar.js";
import { announcement, cover } from "./features/local/cover.js";
import { lesson } from "./features/local/lesson.js";
import { marks } from "./features/local/marks.js";
import { setTimers } from "./features/local/timers.js";
import { gameControls } from "./features/local/tray.js";
import { menuPage } from "./features/menu/pages.js";
import { lobby } from "./features/online/lobby.js";
import { pollRoom } from "./features/online/socket.js";
import { roomStatus } from "./features/online/status.js";
import { replayControls } from "./features/replay/controls.js";
import { keepAwake } from "./platform/wake.js";
import { boardCanvas, boardLayer, stage } from "./ui/canvas.js";
import { renderDialog } from "./ui/dialog.js";
import { byId, h, patch, root, small } from "./ui/dom.js";
import { notices } from "./ui/notices.js";

/**
 * Stands in for `:has`, which Firefox 115 lacks: the body has a class while its selector matches.
 */
const HAS_CLASSES = {
  "has-crowd": "#bar .crowded",
  "has-editor": ".editor",
  "has-hint": ".cover .hint",
  "has-notice": "#stage > .notices > *",
  "has-pad": ".pad",
  "has-pips": "#bar .pips",
  "has-sheet": ".sheet",
  "has-two-pads": ".pad + .pad",
};

let shownTheme = "";

/** Sets the colours, the language and the input device on the root element. */
function renderTheme() {
  const { colours, settings, device, isTransparent } = view;
  const look = JSON.stringify([colours, settings.lang, device]);
  if (look === shownTheme) return;
  shownTheme = look;
  useLanguage(settings.lang);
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
  boardCanvas.setAttribute("aria-label", t("board"));
}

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

export function render() {
  renderTheme();
  document.body.classList.toggle("holds-touch", view.holdsTouch);
  const editor = shownEditor();
  patch(byId("bar"), editor ? editorBar(editor) : bar());
  patch(stage, [
    editor ? editorStage(editor) : [board(), cover(), lesson(), lobby()],
    !view.menu && notices(),
    h("div", { class: "unseen", role: "status" }, !editor && announcement()),
  ]);
  patch(byId("tray"), !editor && tray());
  for (const [name, selector] of Object.entries(HAS_CLASSES))
    document.body.classList.toggle(name, document.querySelector(selector) !== null);
  renderDialog(menuPage);
  setTimers();
  pollRoom(view.isOnline);
  keepAwake(view.isRunning);
}
