// Keeps a copy of the game for when there is no connection.
//
// The game is one file, so releases cannot mix. It comes from the network whenever there is one,
// so a new release arrives with the next visit, and an open page is never touched.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {never} */ (self);

const { scope } = worker.registration;
/** Several copies of the game can share one origin. */
const CACHE = `crosstail ${scope}`;
const FOR_INSTALLING = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];
/** The scope is the page's address: a folder, or else one file, which cannot be installed. */
const FILES = ["", ...(scope.endsWith("/") ? FOR_INSTALLING : [])];
/** If the network takes longer than this, the cached copy is used. */
const TIMEOUT_MS = 4000;

/**
 * Fetches a file, and keeps it as `url`. A redirect is left for the browser to follow, because
 * browsers refuse a page that a worker has followed one to.
 * @param {Request | string} request
 * @param {string} url
 */
async function refresh(request, url) {
  const response = await fetch(request, { cache: "no-cache", redirect: "manual" });
  if (response.ok) {
    const cache = await caches.open(CACHE);
    // A full disk must not keep the player from the page.
    await cache.put(url, response.clone()).catch(() => undefined);
  }
  return response;
}

/** @type {(request: Request, url: string) => Promise<Response>} */
async function latest(request, url) {
  const kept = await caches.match(url, { cacheName: CACHE });
  const fetched = refresh(request, url);
  if (!kept) return fetched;
  const usable = fetched.then((response) => (response.status < 400 ? response : kept));
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, kept));
  return Promise.race([usable.catch(() => kept), timeout]);
}

worker.addEventListener("install", (event) => {
  // A file that cannot be fetched now is cached when the page next asks for it.
  event.waitUntil(Promise.allSettled(FILES.map((name) => refresh(scope + name, scope + name))));
  worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (request.method === "GET" && FILES.some((name) => url === scope + name))
    event.respondWith(latest(request, url));
});
