// A bot's `console` and `view.mark`, inside its worker.

/** @import { Notes } from "./messages.js" */

/** The limits for one move. */
export const [MOST_LINES, LONGEST_LINE, MOST_MARKS, LONGEST_LABEL] = [50, 500, 2000, 4];

/** Null while nobody will read them. @type {Notes | null} */
let notes = null;

export function startNotes() {
  notes = { lines: [], dropped: 0, marks: [] };
}

/** What has been noted since the last call, if notes are kept. */
export function takeNotes() {
  const taken = notes;
  if (taken) startNotes();
  return taken ?? undefined;
}

/**
 * A value much as a browser's console shows it, with text in quotes.
 * @type {(value: unknown, depth?: number) => string}
 */
export function describe(value, depth = 3) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_LINE));
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (value instanceof Promise) return "Promise";
  if (depth === 0) return "…";
  const isList = Symbol.iterator in value;
  const parts = [];
  let length = 0;
  for (const part of isList ? /** @type {Iterable<unknown>} */ (value) : Object.keys(value)) {
    const text = isList
      ? describe(part, depth - 1)
      : `${part}: ${describe(Reflect.get(value, `${part}`), depth - 1)}`;
    parts.push(text);
    length += text.length + 2;
    if (length > LONGEST_LINE) break;
  }
  return isList ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
}

/** @param {unknown[]} values */
function log(...values) {
  if (!notes) return;
  if (notes.lines.length >= MOST_LINES) {
    notes.dropped++;
    return;
  }
  const line = values.map((it) => (typeof it === "string" ? it : describe(it))).join(" ");
  notes.lines.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE - 1)}…` : line);
}

const PRINTERS = ["log", "info", "warn", "error", "debug", "dir", "table", "trace"];

/** Its other methods do nothing, so that a bot that runs in Node runs here. */
export const botConsole = Object.fromEntries(
  Object.keys(console).map((name) => [name, PRINTERS.includes(name) ? log : () => undefined]),
);

/** @type {import("../../library/crosstail.js").BotView["mark"]} */
export function mark(cell, label = "") {
  if (!notes || !cell || notes.marks.length >= MOST_MARKS) return;
  notes.marks.push([Number(cell[0]), Number(cell[1]), String(label).slice(0, LONGEST_LABEL)]);
}
