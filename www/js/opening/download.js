// Notices when the rest of the file has stopped coming.

/** Chromium fires no event when a page's connection breaks, so this many ms of silence must tell. */
const PATIENCE = 8000;

/** The rest of the file comes as many scripts. */
const received = () => document.scripts.length;

/** @param {(hasStalled: boolean) => void} onChange */
export function watchDownload(onChange) {
  let [last, hasStalled] = [received(), false];

  function look() {
    const [before, hadStalled] = [last, hasStalled];
    last = received();
    hasStalled = last === before || document.readyState !== "loading";
    if (hasStalled !== hadStalled) onChange(hasStalled);
  }

  const timer = setInterval(look, PATIENCE);
  document.addEventListener("readystatechange", look);

  function stop() {
    clearInterval(timer);
    document.removeEventListener("readystatechange", look);
  }
  return { stop, hasStalled: () => hasStalled };
}
