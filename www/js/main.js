// Starts the page. It listens to an embedding page at once, so no early request is lost.

import { createApp } from "./core/app.js";
import { LANGUAGES } from "./core/languages.js";
import { load, opening, whenWordsArrive } from "./core/load.js";
import { redraw, send, startLoop } from "./core/loop.js";
import { languageCode, useLanguage } from "./core/text.js";
import { perform } from "./effects.js";
import { listenToSwitches } from "./features/access/switches.js";
import { startEditor } from "./features/editor/screen.js";
import { listenToHost, refuseHost } from "./features/embed/host.js";
import { firstFragment } from "./features/online/reload.js";
import { checkServer } from "./features/online/server.js";
import { keptGame } from "./opening/reload.js";
import { listenToDrops } from "./platform/drop.js";
import { watchEnvironment } from "./platform/environment.js";
import { listenToGamepads } from "./platform/gamepad.js";
import { listenToKeys } from "./platform/keyboard.js";
import { installServiceWorker } from "./platform/offline.js";
import { listenToPointers } from "./platform/pointer.js";
import { render } from "./render.js";
import { watchStageSize } from "./ui/canvas.js";
import { showFailure, showNoWasm } from "./ui/failure.js";

/** Tells the player and the host that the game cannot go on. @param {unknown} error */
function fail(error) {
  reportError(error);
  const cause = error instanceof Error ? error.message : `${error}`;
  refuseHost(cause);
  opening?.stop();
  showFailure(cause);
}

/** @param {unknown} error */
function failToLoad(error) {
  refuseHost("its WebAssembly did not load");
  opening?.stop();
  whenWordsArrive(languageCode).then(showNoWasm);
  reportError(error);
}

/** @param {import("./core/wasm.js").Wasm} wasm */
async function start(wasm) {
  await whenWordsArrive(languageCode);
  await opening?.whenLifted();
  const app = createApp(wasm, firstFragment());
  // A stored setting may name another language. Waiting for it stalls no game, as the opening
  // plays only where nothing is stored.
  await whenWordsArrive(app.language());
  const handover = opening?.stop();
  const kept = keptGame(true);
  const game = handover?.game ?? kept;
  if (game) app.take_over(game);
  startLoop({ app, render, perform, fail });
  watchStageSize((...room) => send((app) => app.resize(...room)));
  watchEnvironment();
  listenToKeys();
  listenToPointers();
  listenToGamepads();
  listenToSwitches();
  listenToDrops();
  startEditor();
  checkServer();
  handover?.finish();
  for (const code of Object.keys(LANGUAGES)) whenWordsArrive(code).then(redraw);
  if (parent === window) installServiceWorker();
}

opening?.greet();
listenToHost();
useLanguage(new URLSearchParams(location.search).get("lang") ?? "");
load().then(start, failToLoad).catch(fail);
