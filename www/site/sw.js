// Keeps a copy of the game for when there is no connection.
//
// The game is one file, so releases cannot mix. It comes from the network whenever there is one,
// so a new release arrives with the next visit, and an open page is never touched.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {never} */ (self);

const { scope } = worker.registration;
/** Several copies of the game can share one origin. */
const CACHE = `crosstail ${scope}`;
const FILES = ["", "manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];
/** A connection that is this slow, in ms, counts as none. */
const PATIENCE = 4000;

worker.addEventListener("install", (event) => {
  const fresh = FILES.map((name) => new Request(scope + name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
  worker.skipWaiting();
});

/** @param {string} url */
async function latest(url) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  const fetched = fetch(url, { cache: "no-cache" }).then(async (response) => {
    if (response.ok) await cache.put(url, response.clone());
    return response.ok ? response : (kept ?? response);
  });
  if (!kept) return fetched;
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fetched.catch(() => kept), timeout]);
}

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (FILES.some((name) => url === scope + name)) event.respondWith(latest(url));
});
