// The one piece of long work that runs at a time, with its progress and its Stop button.

import { button } from "../js/ui/controls.js";
import { box, h, small } from "../js/ui/dom.js";
import { redraw } from "./redraw.js";
import { say } from "./text.js";

/** @typedef {{ label: string, done: number, total: number }} Progress */
/** @typedef {"results" | "tournament"} Place Where on the page its progress shows. */

/** The ms between two reports. Drawing a table after each game would slow the games down. */
const REPORT_EVERY = 200;

/** @type {{ place: Place, controller: AbortController, progress?: Progress } | null} */
let job = null;

/**
 * Starts some work in place of any other. The work calls `report` whenever it has got further, with
 * a function that brings its results up to date. That is called now and then, and once at the end.
 * @param {Place} place
 * @param {(signal: AbortSignal, report: (update: () => Progress) => void) => Promise<void>} work
 */
export async function startJob(place, work) {
  stopJob();
  /** @type {NonNullable<typeof job>} */
  const started = { place, controller: new AbortController() };
  job = started;
  /** @type {(() => Progress) | undefined} */
  let latest;
  let due = 0;
  const refresh = () => {
    started.progress = latest?.();
    due = performance.now() + REPORT_EVERY;
    redraw();
  };
  try {
    await work(started.controller.signal, (update) => {
      const isNewStage = update !== latest;
      if (isNewStage) latest?.();
      latest = update;
      if (isNewStage || performance.now() > due) refresh();
    });
  } finally {
    if (job === started) job = null;
    refresh();
  }
}

export const stopJob = () => job?.controller.abort();

/** @param {Place} place */
export const isWorking = (place) => job?.place === place;

/** @param {Place} place */
export function progressBar(place) {
  if (job?.place !== place || !job.progress) return null;
  const { label, done, total } = job.progress;
  const text = say("progress", { label, done, total });
  return box(
    "progress",
    h("div", {}, small(text), h("progress", { max: total, value: done, "aria-label": label })),
    button(say("stop"), stopJob),
  );
}
