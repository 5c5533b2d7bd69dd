// Hands an exported profile to Rust, a slice at a time, so that the page answers meanwhile.

import { send } from "../core/loop.js";

/** Of each kind. A slice then takes a few frames' time. */
const RECORDS_IN_A_SLICE = 100;

/** @param {string} text @returns {Record<string, unknown> | null} */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    // Rust says that this is no profile.
    return null;
  }
}

/** Each slice has the form of a whole file. @param {Record<string, unknown> | null} profile */
function slicesOf(profile) {
  const version = profile?.crosstail;
  // The records of version 1 refer to each other, and its files are small.
  if (!profile || !(Number(version) > 1)) return [profile];
  /** @type {Record<string, unknown>[]} */
  const slices = [{ ...profile }];
  /** @type {(kind: string, first: number) => void} */
  function spread(kind, first) {
    const part = profile?.[kind];
    if (part?.constructor !== Object) return;
    delete slices[0][kind];
    const records = Object.entries(part);
    for (let at = first; records.length > 0; at++) {
      const own = Object.fromEntries(records.splice(0, RECORDS_IN_A_SLICE));
      slices[at] = { ...slices[at], crosstail: version, [kind]: own };
    }
  }
  for (const kind of Object.keys(profile)) if (kind !== "ghosts") spread(kind, 0);
  // If storage is short of room, ghosts are what the player can best spare.
  spread("ghosts", slices.length - 1);
  return slices;
}

/** @param {Event} event */
const askToStay = (event) => event.preventDefault();

/** A second file waits for the first. */
let importing = Promise.resolve();

/** @param {string} text */
export function importProfile(text) {
  importing = importing.then(async () => {
    const slices = slicesOf(parse(text));
    addEventListener("beforeunload", askToStay);
    for (const [at, slice] of slices.entries()) {
      if (at > 0) await new Promise((resolve) => setTimeout(resolve));
      send((app) => app.import(slice, at + 1, slices.length));
    }
    removeEventListener("beforeunload", askToStay);
  });
  return importing;
}
