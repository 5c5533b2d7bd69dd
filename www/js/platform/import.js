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
  const slices = [{ ...profile }];
  for (const [kind, part] of Object.entries(profile)) {
    const records = part?.constructor === Object ? Object.entries(part) : [];
    for (let at = 0; at * RECORDS_IN_A_SLICE < records.length; at++) {
      const own = records.slice(at * RECORDS_IN_A_SLICE, (at + 1) * RECORDS_IN_A_SLICE);
      slices[at] = { ...slices[at], crosstail: version, [kind]: Object.fromEntries(own) };
    }
  }
  return slices;
}

/** A second file waits for the first. */
let importing = Promise.resolve();

/** @param {string} text */
export function importProfile(text) {
  importing = importing.then(async () => {
    const slices = slicesOf(parse(text));
    for (const [at, slice] of slices.entries()) {
      send((app) => app.import(slice, at + 1, slices.length));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}
