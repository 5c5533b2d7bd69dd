// Keeps the profile's text in localStorage. Rust decides what goes into it.

/** @import { Write } from "../types.js" */
/** @typedef {Record<string, Record<string, unknown>>} Parts */

const KEY = "crosstail";
/** The parts of the profile that hold progress, and are worth asking the browser to keep. */
const EARNED = ["scores", "results", "levels"];
const EMPTY = '{"crosstail":1,"settings":{},"scores":{},"saves":{}}';
/** The end of a link holds its checksum, which tells two embedded links apart. */
const LINK = parent === window ? "" : location.hash.slice(-16);
/** Frames of one site share a tab's storage, so each address has its own key. */
const TAB_KEY = `crosstail-game${location.pathname}${location.search}${LINK}`;

/** The text as it was last read or written. @type {string | null | undefined} */
let known;
let hasAskedToPersist = parent !== window;

/** @type {(text: string | null | undefined, writes: Write[]) => Parts} */
function changed(text, writes) {
  /** @type {Parts} */
  const document = JSON.parse(text ?? EMPTY);
  for (const { part, key, value } of writes) {
    document[part] ??= {};
    if (value === null) delete document[part][key];
    else document[part][key] = value;
  }
  return document;
}

/** @type {import("../core/wasm.js").PageStorage} */
export const storage = {
  hasChanged() {
    const before = known;
    known = localStorage.getItem(KEY);
    return known !== before;
  },
  parse: () => (typeof known === "string" ? JSON.parse(known) : undefined),
  put(writes) {
    const text = JSON.stringify(changed(known, writes));
    localStorage.setItem(KEY, text);
    known = text;
    // Some browsers clear what a site stored after a week away, unless they are asked to keep it.
    if (!hasAskedToPersist && writes.some(({ part }) => EARNED.includes(part))) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => undefined);
    }
  },
  moveAside() {
    localStorage.setItem(`${KEY}-damaged-${Date.now()}`, `${localStorage.getItem(KEY)}`);
    localStorage.removeItem(KEY);
  },
};

/**
 * The text of a profile's file. Plain ASCII survives any editor's encoding, and without indents
 * years of play stay within the limit of an import.
 * @param {Write[]} writes
 * @param {boolean} isReadable Whether what is stored is a profile, whose unknown entries go along.
 */
export function exportText(writes, isReadable) {
  const text = JSON.stringify({ ...changed(isReadable ? known : null, writes), saves: {} });
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[^ -~]/g, escaped);
}

/** The save key of the game that this tab was showing before a reload. */
export function tabGame() {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

/** @param {string} game */
export function rememberTabGame(game) {
  try {
    sessionStorage.setItem(TAB_KEY, game);
  } catch {
    // A reload then opens as a new tab would.
  }
}
