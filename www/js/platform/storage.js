// Keeps the profile in localStorage, each record under its own key. Rust decides what goes there.

const ROOT = "crosstail";
const PREFIX = `${ROOT}:`;
/** The end of a link holds its checksum, which tells two embedded links apart. */
const LINK = parent === window ? "" : location.hash.slice(-16);
/** Frames of one site share a tab's storage, so each address has its own key. */
const TAB_KEY = `crosstail-tab${location.pathname}${location.search}${LINK}`;
/** What Rust reads as a damaged value. */
const UNREADABLE = Symbol();

/** @param {string} key */
const fullKey = (key) => (key ? PREFIX + key : ROOT);

/** @type {(text: string | null) => unknown} */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return UNREADABLE;
  }
}

/** The stored keys that begin with `prefix`. @param {string} prefix */
function keysFrom(prefix) {
  const area = localStorage;
  /** @type {string[]} */
  const keys = [];
  for (let index = 0, count = area.length; index < count; index++) {
    const key = area.key(index);
    if (key?.startsWith(prefix)) keys.push(key);
  }
  return keys;
}

/** @type {import("../core/wasm.js").PageStorage} */
export const storage = {
  read: (key) => parse(localStorage.getItem(fullKey(key))),
  scan: (prefix, field) =>
    keysFrom(PREFIX + prefix).flatMap((key) => {
      const value = parse(localStorage.getItem(key));
      const part = value instanceof Object ? Reflect.get(value, field) : value;
      return [key.slice(PREFIX.length + prefix.length), part];
    }),
  write(key, value) {
    const [name, text] = [fullKey(key), JSON.stringify(value)];
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, text);
      return undefined;
    } catch {
      const before = localStorage.getItem(name);
      return Math.max(0, text.length - (before?.length ?? -name.length));
    }
  },
  setAside() {
    try {
      localStorage.setItem(`${ROOT}-damaged-${Date.now()}`, `${localStorage.getItem(ROOT)}`);
      localStorage.removeItem(ROOT);
    } catch {
      // With no room for the copy, the damaged text stays where it is.
    }
  },
  readTab() {
    try {
      return parse(sessionStorage.getItem(TAB_KEY));
    } catch {
      return null;
    }
  },
  writeTab(value) {
    try {
      sessionStorage.setItem(TAB_KEY, JSON.stringify(value));
    } catch {
      // A reload then opens as a new tab would.
    }
  },
};

/**
 * The text of a profile's file, with a record on each line. It is plain ASCII, which survives any
 * editor's encoding.
 * @param {{ version: number, changes: [string, unknown][], isUsable: boolean }} effect
 */
export function exportText({ version, changes, isUsable }) {
  /** @type {Map<string, unknown>} */
  const records = new Map();
  for (const key of isUsable ? keysFrom(PREFIX) : []) {
    const text = localStorage.getItem(key);
    const value = parse(text);
    records.set(key.slice(PREFIX.length), value === UNREADABLE ? text : value);
  }
  for (const [key, value] of changes) records.set(key, value);

  /** @type {(name: string, value: unknown) => string} */
  const member = (name, value) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`;
  const members = [member(ROOT, version)];
  /** @type {Map<string, string[]>} */
  const kinds = new Map();
  for (const key of [...records.keys()].sort()) {
    const [value, colon] = [records.get(key), key.indexOf(":")];
    if (value === null) continue;
    if (colon < 0) {
      members.push(member(key, value));
      continue;
    }
    const lines = kinds.get(key.slice(0, colon)) ?? [];
    lines.push(member(key.slice(colon + 1), value));
    kinds.set(key.slice(0, colon), lines);
  }
  for (const [kind, lines] of kinds) {
    members.push(`${JSON.stringify(kind)}: {\n    ${lines.join(",\n    ")}\n  }`);
  }
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `{\n  ${members.join(",\n  ")}\n}\n`.replace(/[^\n -~]/g, escaped);
}
