// The released library, and a stand-in for a good player that is made from it.

import { ask } from "../../../scripts/lib/browser.mjs";
import { library, playedRun } from "../../../scripts/lib/library.mjs";

export const Library = library.Game;

/** The replay of a preset, played to its end as if by a good player. */
export const wonRun = (request, options) => playedRun({ ...library.preset(request), ...options });

/** Plays so many ticks as the first player, with the turns that a pilot would make. */
export async function playWell(game, ticks = 5000, pilot = "careful") {
  const copy = Library.from_replay(await game.ask("replay"));
  copy.set_pilot(0, pilot);
  const route = [];
  while (route.length < ticks && !copy.state().outcome) {
    copy.tick();
    route.push(copy.state().snakes[0].heading);
  }
  await game.page.evaluate(`window.ask = ${ask}`);
  await game.page.evaluate(async (route) => {
    let state = await window.ask(["state"]);
    if (state.screen !== "playing") await window.ask(["resume"]);
    const first = state.tick;
    for (const [index, direction] of route.entries()) {
      // A straight stretch takes one turn, and the longest frames that the page catches up on.
      if (direction === route[index + 1]) continue;
      await window.ask(["turn", { seat: 0, direction }]);
      while (state.tick <= first + index && !state.outcome) {
        const left = first + index - state.tick;
        window.advance(state.interval * Math.max(0.8, 0.7 * left), 10);
        state = await window.ask(["state"]);
      }
    }
  }, route);
}
