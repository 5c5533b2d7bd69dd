// Keeps the profile in localStorage. What cannot be read is never written over.

import { core } from "./wasm.js";

/** @import { Change, Profile } from "./core.js" */
/** @typedef {"blocked" | "full" | "damaged" | "newer"} Fault */

const KEY = "crosstail";
const EMPTY = /** @type {Profile} */ (core.read_profile(undefined));

/** Why changes last only for this visit. @type {Fault | null} */
export let fault = null;
export let profile = EMPTY;

/** The changes that storage has not taken yet. @type {Change} */
let unsaved = {};
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener Called after a change, here or in another tab. */
export const onStored = (listener) => listeners.push(listener);

/** @param {string | null} text */
export function parseProfile(text) {
  try {
    return core.read_profile(text === null ? undefined : JSON.parse(text));
  } catch {
    return "damaged";
  }
}

/** @returns {Profile | Fault} */
function read() {
  try {
    return parseProfile(localStorage.getItem(KEY));
  } catch {
    return "blocked";
  }
}

/** Reads first, so that what another tab has stored meanwhile is kept. @param {Change} change */
export function store({ settings, scores, saves }) {
  unsaved = {
    settings: { ...unsaved.settings, ...settings },
    scores: core.merge_profile(profile, { scores }).scores,
    saves: { ...unsaved.saves, ...saves },
  };
  const stored = read();
  const isUnreadable = typeof stored === "string";
  fault = isUnreadable ? stored : null;
  profile = core.merge_profile(isUnreadable ? profile : stored, unsaved);
  try {
    const text = JSON.stringify(profile);
    if (!fault && text !== JSON.stringify(stored)) localStorage.setItem(KEY, text);
    if (!fault) unsaved = {};
  } catch {
    fault = "full";
  }
  for (const listener of listeners) listener();
}

/** Moves damaged data to a key of its own, at the player's wish, so that saving works again. */
export function setDamagedAside() {
  try {
    localStorage.setItem(`${KEY}-damaged-${Date.now()}`, `${localStorage.getItem(KEY)}`);
    localStorage.removeItem(KEY);
  } catch {
    // With no room for the copy, the data stays where it is, and so does the fault.
  }
  store({});
}

// Two tabs can write at the same moment. Each then puts back any best score that the other lost.
addEventListener("storage", ({ key, newValue }) => {
  if (key === KEY && newValue) store({});
});

store({});
