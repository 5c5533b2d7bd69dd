// Starts the page. It listens to an embedding page at once, so no early request is lost.

import { load } from "./core/load.js";
import { startLoop } from "./core/loop.js";
import { useLanguage } from "./core/text.js";
import { perform } from "./effects.js";
import { startEditor } from "./features/editor/screen.js";
import { listenToHost, refuseHost } from "./features/embed/host.js";
import { checkServer } from "./features/online/server.js";
import { LANGUAGES } from "./lang/index.js";
import { readEnvironment, watchEnvironment } from "./platform/environment.js";
import { canShare } from "./platform/files.js";
import { listenToGamepads } from "./platform/gamepad.js";
import { listenToKeys } from "./platform/keyboard.js";
import { installServiceWorker } from "./platform/offline.js";
import { listenToPointers } from "./platform/pointer.js";
import { storage, tabGame } from "./platform/storage.js";
import { render } from "./render.js";
import { boardContext, lessonContext, watchStageSize } from "./ui/canvas.js";
import { root } from "./ui/dom.js";
import { showFailure, showNoWasm } from "./ui/failure.js";

/** Tells the player and the host that the game cannot go on. @param {unknown} error */
function fail(error) {
  reportError(error);
  const cause = error instanceof Error ? error.message : `${error}`;
  refuseHost(cause);
  showFailure(cause);
}

/** @param {unknown} error */
function failToLoad(error) {
  refuseHost("its WebAssembly did not load");
  showNoWasm();
  reportError(error);
}

/** @param {import("./core/wasm.js").Wasm} wasm */
function start({ App }) {
  const isFramed = parent !== window;
  const visit = {
    query: location.search,
    fragment: location.hash,
    isFramed,
    isPortal: "standalone" in root.dataset,
    canShare,
    languages: Object.keys(LANGUAGES),
    tabGame: tabGame(),
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
  };
  const app = new App(visit, readEnvironment(), storage, boardContext, lessonContext);
  startLoop({ app, render, perform, fail });
  watchStageSize();
  watchEnvironment();
  listenToKeys();
  listenToPointers();
  listenToGamepads();
  startEditor();
  checkServer();
  if (!isFramed) installServiceWorker();
}

listenToHost();
useLanguage(new URLSearchParams(location.search).get("lang") ?? "");
load().then(start, failToLoad).catch(fail);
