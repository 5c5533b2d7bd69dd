// Plays matches and series: carries Rust's questions to the sandbox, and the answers back.

import { findSyntaxError } from "./editor/syntax.js";
import { Runner } from "./sandbox/host.js";

/** @import { Notes, Reply } from "./sandbox/messages.js" */
/** @import { Match, Series } from "./wasm.js" */
/** @typedef {(string | undefined)[]} Codes By seat, the code of its bot. */
/**
 * @typedef {object} Watcher
 * @property {number} seat Whose notes it reads.
 * @property {(tick: number, notes: Notes) => void} hear
 * @property {() => Promise<unknown>} [whenDue] Holds back each tick, for a person who plays.
 */

/** Games side by side. While one waits for a worker, the page serves the others. */
const LANES = Math.min(8, 2 * Math.max(2, navigator.hardwareConcurrency || 0));
/** The ms for which pilots may play before the page gets a turn. */
const SLICE = 8;

/** Unlike a timer, this is not slowed down in a hidden tab. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/**
 * Plays a match to its end, or until the signal says to stop; the match is not touched after that.
 * It tells whether the sandbox crashed meanwhile.
 * @param {Match} match
 * @param {Codes} codes
 * @param {AbortSignal} signal
 * @param {Watcher} [watcher]
 */
export async function playMatch(match, codes, signal, watcher) {
  /** @type {Runner[]} */
  const runners = [];
  const closeAll = () => {
    for (const runner of runners) runner?.close();
  };
  let [tick, hasCrashed, sliceEnd] = [0, false, 0];

  /** @type {(seat: number, reply: Reply) => void} */
  function take(seat, { answer, forfeit, notes }) {
    if (notes && seat === watcher?.seat) watcher.hear(tick, notes);
    if (!forfeit) return match.answer(seat, answer ?? "");
    hasCrashed ||= forfeit.fault === "crashed";
    // Browsers do not say where a module's syntax is wrong.
    const isUnplaced = forfeit.fault === "did-not-load" && !forfeit.line;
    const line = isUnplaced ? findSyntaxError(codes[seat] ?? "")?.line : forfeit.line;
    return match.forfeit(seat, { ...forfeit, line: line ?? null });
  }

  /** @param {number} seat */
  async function load(seat) {
    runners[seat] = new Runner();
    const [code, keepsNotes] = [codes[seat] ?? "", seat === watcher?.seat];
    const request = { code, rules: match.rules(), randomSeed: match.randomSeed(seat), keepsNotes };
    const reply = await runners[seat].load(request);
    if (reply.forfeit && !signal.aborted) take(seat, reply);
    return reply.forfeit ? [seat] : [];
  }

  /** @param {number} seat */
  function ask(seat) {
    const [moment, terrain] = [match.moment(seat), match.newTerrain(seat)];
    return runners[seat].ask(terrain ? [moment, terrain] : moment);
  }

  signal.addEventListener("abort", closeAll);
  try {
    const unloaded = (await Promise.all([...match.asked()].map(load))).flat();
    for (; !signal.aborted; tick++) {
      const seats = [...match.asked()].filter((seat) => !unloaded.includes(seat));
      const replies = seats.map(ask);
      for (const [at, seat] of seats.entries()) {
        const reply = await replies[at];
        if (signal.aborted) return hasCrashed;
        take(seat, reply);
      }
      if (watcher?.whenDue) await watcher.whenDue();
      // Only a worker's answer gives the page a turn by itself.
      if (!seats.some((seat) => runners[seat].isOpen) && performance.now() > sliceEnd) {
        await nextTask();
        sliceEnd = performance.now() + SLICE;
      }
      if (signal.aborted || !match.advance()) break;
    }
    return hasCrashed;
  } finally {
    signal.removeEventListener("abort", closeAll);
    closeAll();
  }
}

/**
 * Plays the games of a series that have no result, or until the signal says to stop.
 * @param {Series} series
 * @param {(game: number) => Codes} codesOf
 * @param {AbortSignal} signal
 * @param {(game: number) => void} onGame
 */
export async function playSeries(series, codesOf, signal, onGame) {
  const games = series.unplayed().values();
  /** A crash ends every game under way. Each is played again alone, to find the bot at fault. */
  const interrupted = /** @type {number[]} */ ([]);

  /** @type {(queue: Iterable<number>, isAlone: boolean) => Promise<void>} */
  async function lane(queue, isAlone) {
    for (const game of queue) {
      if (signal.aborted) return;
      const match = series.start(game);
      const hasCrashed = await playMatch(match, codesOf(game), signal);
      if (hasCrashed && !isAlone) interrupted.push(game);
      else series.record(game, match);
      match.free();
      onGame(game);
    }
  }

  // Built-in pilots play on the page's own thread, so they gain nothing from lanes.
  const lanes = codesOf(0).length > 0 ? LANES : 1;
  await Promise.all(Array.from({ length: lanes }, () => lane(games, false)));
  await lane(interrupted, true);
}
