// Pauses when the player looks away, and keeps the screen awake while they do not.

import { app, focusStage, isRunning, onChange, refresh } from "./game.js";
import { isFramed } from "./settings.js";

/** Whether this is a frame that keys do not reach yet. */
export const isIdle = () => isFramed && !document.hasFocus() && !isRunning();

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @type {{ featurePolicy?: { allowsFeature(name: string): boolean } } & Document} */
const { featurePolicy } = document;
/** Asking in a frame that may not would put an error in the host's console. */
const mayHoldScreen = featurePolicy?.allowsFeature("screen-wake-lock") ?? true;

function holdScreen() {
  if (mayHoldScreen && isRunning() && !document.hidden) {
    // A browser may refuse, to save its battery, and the game plays all the same.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

export function followAttention() {
  const lose = () => {
    app.lose_attention();
    refresh();
  };
  addEventListener("blur", lose);
  addEventListener("focus", () => refresh());
  document.addEventListener("visibilitychange", () => (document.hidden ? lose() : refresh()));
  // A frame that is scrolled out of view hears of it in no other way.
  new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) lose();
  }).observe(document.body);

  // A button that was clicked must not keep the focus, or Space would press it again.
  addEventListener("click", ({ detail, target }) => {
    const isTyping = /** @type {Element} */ (target).closest("input,.lobby");
    if (detail > 0 && !isTyping && !document.querySelector("dialog[open]")) focusStage();
  });
  onChange(() => {
    document.body.classList.toggle("idle", isIdle());
    holdScreen();
  });
}
