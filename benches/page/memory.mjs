// Whether memory stays flat over 1,000 games.

import { stopClock } from "../../scripts/lib/browser.mjs";
import { withGame } from "./tools.mjs";

/** Runs in the page, before its scripts. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(
      /** @type {WebAssembly.Module} */ module,
      /** @type {WebAssembly.Imports} */ imports,
    ) {
      const instance = await instantiate(module, imports);
      const memory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
      Object.assign(window, { memory });
      return instance;
    },
  });
}

/** Runs in the page: games of one to four snakes, each to its end. @param {number} games */
async function play(games) {
  for (let game = 0; game < games; game++) {
    const pilots = ["human", "greedy", "novice", "human"].slice(0, 1 + (game % 4));
    const params = { players: pilots.length, pilots, width: 10, height: 10, speed: 10 };
    postMessage({ crosstail: 1, id: game, method: "start", params }, "*");
    await new Promise((resolve) => setTimeout(resolve));
    do Reflect.get(window, "advance")(100, 10);
    while (Reflect.get(window, "pendingFrames")() > 0);
  }
  // The last effects run out.
  await new Promise((resolve) => setTimeout(resolve, 3000));
}

/** @param {import("./tools.mjs").Browser} browser */
export const memory = (browser) =>
  withGame(browser, [stopClock, exposeMemory], async (page) => {
    const session = await page.context().newCDPSession(page);
    for (let played = 250; played <= 1000; played += 250) {
      await page.evaluate(play, 250);
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const { nodes } = await session.send("Memory.getDOMCounters");
      const wasm = Number(await page.evaluate("memory.buffer.byteLength"));
      console.log(
        `After ${played} games: wasm ${wasm >> 10} KB, JavaScript ${usedSize >> 10} KB, ${nodes} DOM nodes`,
      );
    }
  });
