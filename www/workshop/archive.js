// Keeps the tournament's entrants and games in IndexedDB. They can be larger than all of
// localStorage, and the pupils' code has no place in the teacher's exported profile.

import { redraw } from "./redraw.js";

/** The database has one store of each name. `docs/bots.md` describes their records. */
const PARTS = /** @type {const} */ (["entrants", "tournament"]);

/** @typedef {typeof PARTS[number]} Part */

/** The parts whose last change the browser refused, and which this tab alone has. @type {Set<Part>} */
export const unstored = new Set();

addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

function open() {
  const request = indexedDB.open("crosstail-workshop", 1);
  request.onupgradeneeded = () => {
    for (const part of PARTS) request.result.createObjectStore(part);
  };
  return resultOf(request);
}

/**
 * Does some work that no other tab comes between, and tells whether the browser took it.
 * @param {Part} part
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => unknown} work
 */
export async function transact(part, mode, work) {
  try {
    database ??= open();
    const transaction = (await database).transaction(part, mode);
    const committed = new Promise((resolve, reject) => {
      [transaction.oncomplete, transaction.onabort] = [resolve, reject];
    });
    await Promise.all([committed, work(transaction.objectStore(part))]);
    return true;
  } catch {
    // A browser may close the database at any time, so the next attempt opens it anew.
    database = undefined;
    return false;
  }
}

/** @type {(part: Part, isLacking: boolean) => void} */
export function markUnstored(part, isLacking) {
  if (isLacking) unstored.add(part);
  else unstored.delete(part);
  redraw();
}
