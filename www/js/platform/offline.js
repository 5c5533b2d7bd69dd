// Makes the release installable, and playable without a connection.

import { isRelease } from "../core/load.js";

/** Not `sw.js`, as the page may share its folder with another app's worker. */
const WORKER = "crosstail-sw.js";

/** A scope has one worker, so ours would replace the other app's. @param {string} scope */
async function belongsToAnotherApp(scope) {
  const found = await navigator.serviceWorker.getRegistration(scope);
  const worker = found?.installing ?? found?.waiting ?? found?.active;
  return found?.scope === scope && worker?.scriptURL !== new URL(WORKER, scope).href;
}

/** Do not call it in a frame: an embedded game must install nothing on its host's site. */
export async function installServiceWorker() {
  if (!isRelease || !location.protocol.startsWith("http")) return;
  // Under another name than the folder's index, the page claims only its own address.
  const scope = location.origin + location.pathname.replace(/\/index\.html$/, "/");
  try {
    if (await belongsToAnotherApp(scope)) return;
    await navigator.serviceWorker.register(WORKER, { scope });
    // The manifest starts the folder's index.
    if (!scope.endsWith("/")) return;
    const link = { rel: "manifest", href: "manifest.webmanifest" };
    document.head.append(Object.assign(document.createElement("link"), link));
  } catch {
    // The site may have only the one HTML file. The game then works, but not offline.
  }
}
