// The head of the release: plays Solo on a first visit, until the rest of the file has arrived.

import { useLanguage } from "../core/text.js";
import { LANGUAGES } from "../lang/index.js";
import { whenLifted } from "./input.js";
import { tell } from "./screen.js";
import { playSolo } from "./solo.js";
import { isPlainFirstVisit } from "./visit.js";

/** @import { Head } from "../core/load.js" */
/** @import { Templates } from "./screen.js" */
/** @import { OpeningWasm } from "./wasm.js" */

/** After so many ms, a download that has not ended is taken for one that never will. */
const PATIENCE = 30_000;

/**
 * @param {() => Promise<OpeningWasm>} load
 * @param {Templates} templates
 * @returns {Head}
 */
export function startOpening(load, templates) {
  const languages = Object.keys(LANGUAGES);
  /** @type {ReturnType<typeof playSolo> | undefined} */
  let stopSolo;
  let [isGreeted, isMissing, isStopped] = [false, false, false];

  /** @param {boolean} isAwaited */
  const awaitRest = (isAwaited) =>
    tell(isAwaited ? (isMissing ? "restIsMissing" : "restIsComing") : null);

  function giveUp() {
    isMissing = !isGreeted;
    if (isMissing) tell("restIsMissing");
  }

  /** @param {OpeningWasm} wasm */
  function play(wasm) {
    if (!isStopped) stopSolo = playSolo(wasm, templates, awaitRest);
  }

  useLanguage(new URLSearchParams(location.search).get("lang") ?? "");
  // If this wasm cannot load then nor can the page's, which tells the player.
  if (isPlainFirstVisit(languages)) load().then(play, () => undefined);
  const timer = setTimeout(giveUp, PATIENCE);
  document.addEventListener("readystatechange", () => {
    if (document.readyState === "complete") giveUp();
  });

  return {
    greet() {
      isGreeted = true;
      clearTimeout(timer);
    },
    whenLifted,
    stop() {
      const stop = isStopped ? undefined : stopSolo;
      isStopped = true;
      const solo = stop?.();
      // Since the opening began, a link may have been pasted, or another tab may have played.
      const isOutdated = location.hash || (solo?.isUntouched && !isPlainFirstVisit(languages));
      return solo && !isOutdated ? solo : null;
    },
  };
}
