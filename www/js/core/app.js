// Makes the Rust side of a visit, from what the browser knows.

import { groupsUrl } from "../features/leaderboards/server.js";
import { readEnvironment, readHistory } from "../platform/environment.js";
import { canShare } from "../platform/files.js";
import { storage } from "../platform/storage.js";
import { boardContext, lessonContext } from "../ui/canvas.js";
import { root } from "../ui/dom.js";
import { useGallery } from "../ui/portraits.js";
import { LANGUAGES } from "./languages.js";

/**
 * @param {import("./wasm.js").Wasm} wasm
 * @param {string} fragment What to open, as an address would say it.
 */
export function createApp({ App }, fragment) {
  const visit = {
    query: location.search,
    fragment,
    isFramed: parent !== window,
    isPortal: "standalone" in root.dataset,
    canShare,
    groupsUrl,
    languages: Object.keys(LANGUAGES),
    ...readHistory(),
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
  };
  const app = new App(visit, readEnvironment(), storage, boardContext, lessonContext);
  useGallery(app.gallery());
  return app;
}
