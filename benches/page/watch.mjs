// How long the expert takes to fill the board at the top speed, and how smooth the page stays.

import { ask } from "../../scripts/lib/browser.mjs";
import { frameGaps, withGame } from "./tools.mjs";

/** @param {import("./tools.mjs").Browser} browser */
export const watch = (browser) =>
  withGame(browser, [], async (page) => {
    for (const [width, height, seconds] of [
      [48, 32, 180],
      [128, 128, 15],
    ]) {
      await page.evaluate(
        ask,
        /** @type {[string, unknown]} */ (["start", { mode: "watch", width, height, seed: 1 }]),
      );
      await page.getByRole("button", { name: "Max" }).click();
      const gaps = (await page.evaluate(frameGaps, 1000 * seconds)).sort(
        (one, other) => other - one,
      );
      const { tick, outcome } = await page.evaluate(ask, /** @type {[string]} */ (["state"]));
      const total = gaps.reduce((sum, gap) => sum + gap) / 1000;
      console.log(
        `Watch at top speed, ${width}×${height}: ${outcome ?? "stopped"} after ${tick} steps in ${total.toFixed(1)} s;`,
        `99% of frames within ${gaps[Math.floor(gaps.length / 100)].toFixed(0)} ms, the longest ${gaps[0].toFixed(0)} ms`,
      );
    }
  });
