// Starts the games that the menu offers.

import { app } from "../game.js";
import { attempt } from "../notices.js";
import { choose, isUpright, settings } from "../settings.js";
import { core } from "../wasm.js";

/** @import { Request, Robot, TableView } from "../core.js" */

/** From the weakest to the strongest. @type {Robot[]} */
export const PILOTS = ["novice", "greedy", "careful", "expert"];

/** Starts a game, which the next visit opens with too. @param {string} rules */
export function play(rules) {
  if (attempt(() => app.start(rules))) choose({ rules });
}

/** A preset as a query, with its board turned to suit the screen. @param {Exclude<Request, string>} request */
export function turned(request) {
  const { width, height } = core.read_setup(request, false).options;
  const size = isUpright() && { width: height, height: width };
  return core.read_setup({ ...request, ...size }, false).query;
}

export function duelPilot(rival = settings.rival) {
  choose({ rival });
  play(turned({ mode: "duel", pilots: ["human", rival] }));
}

/** The next pilot up, for a player who has just won a match against one. @param {TableView} table */
export function nextRival({ decided, state: { snakes, winner } }) {
  const hasWon =
    decided && snakes.length === 2 && snakes[0].pilot === "human" && winner === snakes[0].team;
  const rung = hasWon ? PILOTS.indexOf(/** @type {Robot} */ (snakes[1].pilot)) : -1;
  return rung < 0 ? undefined : PILOTS[rung + 1];
}
