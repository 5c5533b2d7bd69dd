// What a bot logged and marked in one game, by tick.

import { LONGEST_LABEL, LONGEST_LINE, MOST_LINES, MOST_MARKS } from "./sandbox/notes.js";
import { say } from "./text.js";

/** @import { Notes } from "./sandbox/messages.js" */

/** The limits for one game, which bound the page's memory. */
const [LINES_IN_GAME, MARKS_IN_GAME] = [50_000, 1_000_000];

/** A bot could have sent anything. @type {(list: unknown, most: number) => any[]} */
const firstOf = (list, most) => (Array.isArray(list) ? list.slice(0, most) : []);

/** @type {(text: unknown, most: number) => string} */
const shortText = (text, most) => (typeof text === "string" ? text.slice(0, most) : "");

export class Journal {
  /** @type {{ tick: number, text: string }[]} */
  lines = [];
  /** @type {Map<number, Notes["marks"]>} */
  marks = new Map();
  /** The tick from which something was left out, if a limit was reached. @type {number | null} */
  fullAt = null;
  #markCount = 0;

  /** @type {(tick: number, notes: Notes) => void} */
  add(tick, { lines, dropped, marks }) {
    const texts = firstOf(lines, MOST_LINES).map((line) => shortText(line, LONGEST_LINE));
    if (Number.isInteger(dropped) && dropped > 0) texts.push(say("dropped", { count: dropped }));
    if (this.lines.length < LINES_IN_GAME)
      this.lines.push(...texts.map((text) => ({ tick, text })));
    else if (texts.length > 0) this.fullAt ??= tick;

    const cells = firstOf(marks, MOST_MARKS).filter(
      (mark) => Number.isInteger(mark?.[0]) && Number.isInteger(mark[1]),
    );
    if (cells.length === 0) return;
    this.#markCount += cells.length;
    if (this.#markCount > MARKS_IN_GAME) this.fullAt ??= tick;
    else
      this.marks.set(
        tick,
        cells.map(([x, y, label]) => [x, y, shortText(label, LONGEST_LABEL)]),
      );
  }

  /** The last few lines up to a tick. @type {(tick: number, count: number) => Journal["lines"]} */
  linesUpTo(tick, count) {
    const end = this.lines.findLastIndex((line) => line.tick <= tick) + 1;
    return this.lines.slice(Math.max(0, end - count), end);
  }
}
