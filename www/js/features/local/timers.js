// Timers for a game that draws no frames: restart the pilots' game, and refresh the daily at
// midnight.

import { act, localGame, redraw, view } from "../../core/loop.js";

/** In ms, when only pilots play. */
const PAUSE_BETWEEN_GAMES = 4000;
/** A timer stands still while its computer sleeps, so the date is read again after so many ms. */
const LONGEST_WAIT = 60_000;

let [intermission, midnight] = [0, 0];

function repeatPilotsGame() {
  const game = localGame();
  if (game?.result && game.show?.repeats && !view.menu) {
    intermission ||= window.setTimeout(() => act({ next: "again" }), PAUSE_BETWEEN_GAMES);
  } else {
    clearTimeout(intermission);
    intermission = 0;
  }
}

function refresh() {
  act("refresh");
  // If it is not midnight yet, no new view comes to set the next timer.
  redraw();
}

function awaitMidnight() {
  clearTimeout(midnight);
  const expires = localGame()?.expires;
  if (expires) midnight = window.setTimeout(refresh, Math.min(expires - Date.now(), LONGEST_WAIT));
}

/** Sets the timers that the view calls for, and clears the others. */
export function setTimers() {
  repeatPilotsGame();
  awaitMidnight();
}
