// The opening's game with its screen and its input, from the first frame to the handover.

import { t } from "../core/text.js";
import { readEnvironment } from "../platform/environment.js";
import { boardContext, focusStage, watchStageSize } from "../ui/canvas.js";
import { listenToInput } from "./input.js";
import { createLoop } from "./loop.js";
import { keepGame } from "./reload.js";
import { buttonNamed, nameOfButton, repeat } from "./requests.js";
import { render } from "./screen.js";
import { isPortal, visitFacts } from "./visit.js";

/** @import { Player } from "./input.js" */
/** @import { Request } from "./requests.js" */
/** @import { Templates } from "./screen.js" */
/** @import { OpeningWasm } from "./wasm.js" */

/**
 * Starts the game, and returns what stops it.
 * @param {OpeningWasm} wasm
 * @param {Templates} templates
 * @param {(isAwaited: boolean) => void} awaitRest Hears whether the player waits for the page.
 */
export function playSolo(wasm, templates, awaitRest) {
  const listeners = new AbortController();
  const { signal } = listeners;
  let environment = readEnvironment();
  let { device } = visitFacts(environment);
  /** The last request that leads away from the game. @type {Request | undefined} */
  let leaving;
  /** Those that do not, by their buttons' names. @type {Map<string, Request>} */
  const asides = new Map();
  /** @type {[width: number, height: number, pixelRatio: number]} */
  let room = [0, 0, 1];
  let { game, loop, isUpright } = begin();

  function begin() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const game = new wasm.Opening(seed, environment, boardContext);
    const { isUpright } = visitFacts(environment);
    return { game, loop: createLoop(game, show), isUpright };
  }

  function show() {
    render(templates, wasm.status(game), { ...visitFacts(environment), device, isUpright });
  }

  function isUntouched() {
    const { screen, countdown } = wasm.status(game);
    return screen === "ready" && countdown === 0;
  }

  /**
   * A button asks for what it says, however often. The only such key switches sound off and on.
   * @param {Request} request
   */
  function setAside(request) {
    if ("name" in request) asides.set(request.name, request);
    else if (!asides.delete(t("mute"))) asides.set(t("mute"), request);
  }

  /** @type {Player["act"]} */
  function act(meaning, request) {
    if (meaning === "nothing") return;
    if (meaning === "aside") return setAside(/** @type {Request} */ (request));
    if (meaning === "pause" || meaning === "leave") game.pause();
    else if (meaning === "proceed") game.proceed();
    else game.turn(meaning);
    // A player who plays on no longer wants to leave.
    if (meaning === "leave" || game.is_moving()) {
      leaving = meaning === "leave" ? request : undefined;
      awaitRest(meaning === "leave");
    }
    show();
    loop.wake();
  }

  function repaint() {
    game.resize(...room);
    game.paint(game.dirty_cells());
  }

  /** @param {Event} event */
  function followWindow({ type }) {
    environment = type === "blur" ? readEnvironment(false) : readEnvironment();
    const hasTurned = isUpright !== visitFacts(environment).isUpright;
    // Until it is touched, Solo's board turns with a phone.
    if (hasTurned && device === "touch" && isUntouched()) {
      loop.stop();
      ({ game, loop, isUpright } = begin());
    }
    game.follow_window(environment);
    show();
    repaint();
  }

  function keepForReload() {
    if (isUntouched()) return;
    game.pause();
    keepGame(game.handover(device === "touch"));
  }

  function stop() {
    listeners.abort();
    loop.stop();
    const focused = document.querySelector("button:focus");
    const focusedName = focused && nameOfButton(focused);
    function finish() {
      // The page's elements are new, but must not be seen to arrive.
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      if (focusedName) buttonNamed(focusedName)?.focus();
      for (const request of [...asides.values(), leaving]) if (request) repeat(request);
    }
    const handed = { game: game.handover(device === "touch"), isUntouched: isUntouched(), finish };
    // The page may yet fail, and offer a reload.
    keepForReload();
    return handed;
  }

  show();
  watchStageSize((...given) => {
    room = given;
    if (!signal.aborted) repaint();
  });
  for (const name of ["resize", "focus", "blur", "visibilitychange"])
    addEventListener(name, followWindow, { signal });
  addEventListener("pagehide", keepForReload, { signal });
  for (const query of ["(prefers-color-scheme: dark)", "(prefers-contrast: more)"])
    matchMedia(query).addEventListener("change", followWindow, { signal });
  /** @type {Player} */
  const player = {
    keyMeaning: (code) => wasm.key_meaning(game, code, performance.now()),
    clickMeaning: (x, y) => wasm.click_meaning(game, x, y),
    status: () => wasm.status(game),
    act,
    useDevice(used) {
      device = used;
      show();
    },
  };
  listenToInput(player, signal);
  if (isPortal) focusStage();
  return stop;
}
