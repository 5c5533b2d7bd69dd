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
    await removeStrandedWorkers();
  } catch {
    // The site may have only the one HTML file. The game then works, but not offline.
  }
}

/**
 * The first release's worker fails each visit to an address that redirects, and a browser cannot
 * update it if its script redirects too. It shows by the redirected page in its cache.
 */
async function removeStrandedWorkers() {
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    const cacheName = `crosstail ${registration.scope}`;
    const kept = await caches.match(registration.scope, { cacheName });
    if (kept?.redirected) await Promise.all([registration.unregister(), caches.delete(cacheName)]);
  }
}
