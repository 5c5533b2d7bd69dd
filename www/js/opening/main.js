// The head of the release: plays Solo on a first visit, until the rest of the file has arrived.

import { LANGUAGES } from "../core/languages.js";
import { languageCode, useLanguage } from "../core/text.js";
import { readEnvironment } from "../platform/environment.js";
import { watchDownload } from "./download.js";
import { whenLifted } from "./input.js";
import { keptGame } from "./reload.js";
import { renderFrame, tell } from "./screen.js";
import { playSolo } from "./solo.js";
import { isPlainFirstVisit, visitFacts } from "./visit.js";

/** @import { Head } from "../core/load.js" */
/** @import { Templates } from "./screen.js" */
/** @import { OpeningWasm } from "./wasm.js" */

/**
 * @param {() => Promise<OpeningWasm>} load
 * @param {(code: string) => Promise<void>} whenWordsArrive
 * @param {Templates} templates
 * @returns {Head}
 */
export function startOpening(load, whenWordsArrive, templates) {
  const languages = Object.keys(LANGUAGES);
  /** @type {ReturnType<typeof playSolo> | undefined} */
  let stopSolo;
  let [isAwaited, isMissing, isStopped] = [false, false, false];

  const showNotice = () => tell(isMissing ? "restIsMissing" : isAwaited ? "restIsComing" : null);

  /** @param {boolean} isWaiting */
  function awaitRest(isWaiting) {
    // A player who plays on has seen that the rest is missing, and needs the board.
    [isAwaited, isMissing] = [isWaiting, isWaiting && download.hasStalled()];
    showNotice();
  }

  /** @param {[OpeningWasm, unknown]} loaded */
  function play([wasm]) {
    if (!isStopped) stopSolo = playSolo(wasm, templates, awaitRest);
  }

  useLanguage(new URLSearchParams(location.search).get("lang") ?? "");
  const words = whenWordsArrive(languageCode);
  if (isPlainFirstVisit(languages) && !keptGame()) {
    // If this wasm cannot load then nor can the page's, which tells the player.
    Promise.all([load(), words]).then(play, () => undefined);
    // While it downloads, the browser has time for its first layout and its fonts.
    words.then(() => renderFrame(templates, templates.waiting, visitFacts(readEnvironment())));
  }
  const download = watchDownload((hasStalled) => {
    isMissing = hasStalled;
    showNotice();
  });

  return {
    greet: download.stop,
    whenLifted,
    stop() {
      const stop = isStopped ? undefined : stopSolo;
      isStopped = true;
      const solo = stop?.();
      // Since the opening began, a link may have been pasted, or another tab may have played.
      const isOutdated = solo?.isUntouched && !isPlainFirstVisit(languages);
      return solo && !isOutdated ? solo : null;
    },
  };
}
