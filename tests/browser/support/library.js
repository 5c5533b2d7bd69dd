// The released library, and a stand-in for a good player that is made from it.

import { readFileSync } from "node:fs";
import { initSync, Game as Library, preset } from "../../../dist/crosstail.js";
import { ask } from "../../../scripts/lib/browser.mjs";

initSync({ module: readFileSync(new URL("../../../dist/crosstail_bg.wasm", import.meta.url)) });

export { Library };

/** The replay of a preset in which a person presses the keys that a pilot would. */
export function wonRun(request, options) {
  const game = new Library({ ...preset(request), ...options });
  const guide = game.clone();
  guide.set_pilot(0, "careful");
  while (!game.state().outcome) {
    guide.tick();
    game.turn(0, guide.state().snakes[0].heading);
    game.tick();
  }
  return game.replay();
}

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
