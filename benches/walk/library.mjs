// The library's calls, in Node.

import { library } from "../../scripts/lib/library.mjs";
import { median } from "../page/tools.mjs";
import { ENDLESS, many } from "./inputs.mjs";

/** @param {import("./inputs.mjs").Inputs} inputs */
export function walkLibrary({ map, ticks, replay }) {
  const { Game, preset, bot_view, memory } = library;
  const long = Game.from_replay(replay);
  const onMap = new Game({ map, seed: 1 });
  /** @type {(pilot: import("crosstail").PilotName) => () => void} */
  const flight = (pilot) => () => {
    const game = new Game({ ...ENDLESS, pilots: [pilot] });
    for (let tick = 0; tick < ticks; tick++) game.tick();
    game.free();
  };
  const calls = {
    "new Game, with a map": () => new Game({ map, seed: 1 }).free(),
    "preset, a daily": () => preset({ mode: "daily", day: "2026-12-03" }),
    "tick, many times": flight("human"),
    "tick, with the greedy pilot": flight("greedy"),
    "tick, with the expert": flight("expert"),
    "state, of a long snake": () => long.state(),
    "clone, of a long game": () => long.clone().free(),
    "bot_view, on a map": () => bot_view(onMap, 0).is_free([5, 5]),
    "replay, of a long game": () => long.replay(),
    from_replay: () => Game.from_replay(replay).free(),
  };
  /** @type {import("./meter.mjs").Costs} */
  const costs = new Map();
  for (const [name, call] of Object.entries(calls)) {
    const times = many(9, () => {
      const start = performance.now();
      call();
      return performance.now() - start;
    });
    costs.set(name, { ms: median(times), kilobytes: memory.buffer.byteLength / 1024 });
  }
  return costs;
}
