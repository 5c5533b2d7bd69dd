// Timers for a game that draws no frames: restart the pilots' game, and refresh the daily at
// midnight.

import { act, localGame, view } from "../../core/loop.js";

/** In ms, when only pilots play. */
const PAUSE_BETWEEN_GAMES = 4000;
/** A timer stands still while its computer sleeps, so the date is read again after so many ms. */
const LONGEST_WAIT = 60_000;

let [intermission, midnight, date] = [0, 0, ""];

function repeatPilotsGame() {
  const game = localGame();
  if (game?.result && game.show?.repeats && !view.menu) {
    intermission ||= window.setTimeout(() => act({ next: "again" }), PAUSE_BETWEEN_GAMES);
  } else {
    clearTimeout(intermission);
    intermission = 0;
  }
}

/** The daily challenge, its streak and its calendar all change with the player's date. */
function awaitMidnight() {
  const now = new Date(Date.now());
  // This may run inside a render, which must end before the next action.
  if (date && date !== now.toDateString()) queueMicrotask(() => act("refresh"));
  date = now.toDateString();
  clearTimeout(midnight);
  const showsDate = view.menu?.content.kind === "calendar" || localGame()?.title.kind === "day";
  if (!showsDate) return;
  const wait = new Date(now).setHours(24, 0, 0, 0) - now.getTime();
  midnight = window.setTimeout(awaitMidnight, Math.min(wait, LONGEST_WAIT));
}

/** Sets the timers that the view calls for, and clears the others. */
export function setTimers() {
  repeatPilotsGame();
  if (view.isRunning) clearTimeout(midnight);
  else awaitMidnight();
}
