// Makes the whole page match the view.

import { view } from "./core/loop.js";
import { t, useLanguage } from "./core/text.js";
import { followScanning } from "./features/access/switches.js";
import { setTimers } from "./features/local/timers.js";
import { menuPage } from "./features/menu/pages.js";
import { pollRoom } from "./features/online/socket.js";
import { describePage } from "./page.js";
import { keepAwake } from "./platform/wake.js";
import { boardCanvas, boardLayer, stage } from "./ui/canvas.js";
import { renderDialog } from "./ui/dialog.js";
import { byId, patch } from "./ui/dom.js";
import { guardPresses } from "./ui/presses.js";
import { setColours, setHasClasses } from "./ui/root.js";

let [shownTheme, shownGame] = ["", ""];

/** Sets the colours, the language and the input device on the root element. */
function renderTheme() {
  const { colours, settings, device, isTransparent } = view;
  const look = JSON.stringify([colours, settings.lang, device]);
  if (look === shownTheme) return;
  shownTheme = look;
  useLanguage(settings.lang);
  setColours(colours, isTransparent, device);
  boardCanvas.setAttribute("aria-label", t("board"));
}

/** Confetti and sparks belong to the game that set them off. */
function dropOldAnimations() {
  const game = `${view.scene.kind} ${view.board.ending ? "over" : "on"}`;
  const hasJustEnded = shownGame === `${view.scene.kind} on`;
  if (game !== shownGame && !hasJustEnded) boardLayer.replaceChildren();
  shownGame = game;
}

function update() {
  renderTheme();
  dropOldAnimations();
  document.body.classList.toggle("holds-touch", view.holdsTouch);
  const page = describePage();
  patch(byId("bar"), page.bar);
  patch(stage, page.stage);
  patch(byId("tray"), page.tray);
  renderDialog(menuPage);
  setHasClasses();
  setTimers();
  followScanning();
  pollRoom(view.isOnline);
  keepAwake(view.isRunning);
}

export const render = () => guardPresses(update);
