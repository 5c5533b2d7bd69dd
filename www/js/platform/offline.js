// Makes the release installable, and playable without a connection.

import { isRelease } from "../core/load.js";

/** Not `sw.js`, as the page may share its folder with another app's worker. */
const WORKER = "crosstail-sw.js";

/** Do not call it in a frame: an embedded game must install nothing on its host's site. */
export async function installServiceWorker() {
  if (!isRelease || !location.protocol.startsWith("http")) return;
  try {
    await navigator.serviceWorker.register(WORKER);
    const link = { rel: "manifest", href: "manifest.webmanifest" };
    document.head.append(Object.assign(document.createElement("link"), link));
  } catch {
    // The site may have only the one HTML file. The game then works, but not offline.
  }
}
