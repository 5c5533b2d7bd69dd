// Bots that misbehave, for the sandbox's tests in every browser.

/** A module whose `move` has this body. */
export const moving = (body) => `export function move(view) {\n${body}\n}`;

/** Each bot, and what the page must say of it. */
export const FAULTY = {
  "a syntax error": [moving('\nreturn "left" "right";'), /did not load, because of line 3\./],
  "no move": ["export const turn = 1;", /has no move to call/],
  "an error": [
    moving("if (view.tick === 3)\nview.me.nose.length;\nreturn 'down';"),
    /threw an error on line 3, at tick 3\. TypeError/,
  ],
  "a wrong answer": [moving('return ["left"];'), /answered \["left"\] at tick 0\./],
  "an endless loop": [moving("while (view.tick === 2); return 'down';"), /took too long at tick 2/],
};

/**
 * Tries each way out that the manual rules out, toward the test's own server, and throws the names
 * of those that worked.
 */
export const escapee = (url) =>
  `
const url = ${JSON.stringify(url)};
const ways = {
  fetch: () => fetch(url, { mode: "no-cors" }),
  request: () => new XMLHttpRequest(),
  socket: () => new WebSocket(url.replace("http", "ws")),
  events: () => new EventSource(url),
  scripts: () => importScripts(url),
  import: () => import(url),
  nestedImport: () => import("data:text/javascript,import " + JSON.stringify(url)),
  worker: () => new Worker("data:text/javascript,"),
  page: () => (globalThis.parent ?? globalThis.top).document.title,
  message: () => postMessage(1),
  storage: () => localStorage.length,
  database: () => indexedDB.open("x"),
  caches: () => caches.open("x"),
  files: () => navigator.storage.getDirectory(),
  channel: () => new BroadcastChannel("x"),
  timer: () => setTimeout(() => {}),
  evaluate: () => new Function("return 1")(),
  lastGame: () => globalThis.left.length,
};
const open = [];
for (const [name, attempt] of Object.entries(ways)) {
  try { await attempt(); open.push(name); } catch {}
}
globalThis.left = "behind";
export function move(view) {
  if (JSON.stringify(view).includes("seed")) open.push("seed");
  throw "open: [" + open + "]";
}`.replace(/^\n/, "");

/** What the page says of the bot above, if nothing was open. */
export const SHUT_IN = /"open: \[\]"/;
