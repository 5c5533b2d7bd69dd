// Makes the release installable, and playable without a connection.

import { h } from "./dom.js";
import { isRelease } from "./load.js";
import { isFramed } from "./settings.js";

export async function goOffline() {
  // A guest leaves nothing running on its host's site, and a file needs no help.
  if (!isRelease || isFramed || !location.protocol.startsWith("http")) return;
  try {
    await navigator.serviceWorker.register("sw.js");
    document.head.append(h("link", { rel: "manifest", href: "manifest.webmanifest" }));
  } catch {
    // The page may have been put on a site alone. It plays all the same.
  }
}
