// Late frames in a minute of play in each of the campaign's worlds, with the CPU 4× slower.

import { ask } from "../../scripts/lib/browser.mjs";
import { frameGaps, lateFrames, withGame } from "./tools.mjs";

const SECONDS = Number(process.env.SECONDS_OF_PLAY ?? 60);
const [WORLDS, LEVELS_IN_A_WORLD] = [5, 8];

/** @param {import("./tools.mjs").Browser} browser */
export const worlds = (browser) =>
  withGame(browser, [], async (page) => {
    /** @type {(method: string, params?: unknown) => Promise<unknown>} */
    const request = (method, params) =>
      page.evaluate(ask, /** @type {[string, unknown]} */ ([method, params]));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (let world = 0; world < WORLDS; world++) {
      /** @type {number[]} */
      const gaps = [];
      // A pilot plays the world's levels in turn. The clock runs from just after each has set off.
      for (let left = 1000 * SECONDS, place = 0; left > 0; place++) {
        const level = world * LEVELS_IN_A_WORLD + (place % LEVELS_IN_A_WORLD) + 1;
        await request("start", { mode: "campaign", level });
        await request("set_pilot", { seat: 0, name: "careful" });
        await page.waitForTimeout(300);
        const played = await page.evaluate(frameGaps, left);
        gaps.push(...played);
        left -= played.reduce((sum, gap) => sum + gap, 0);
      }
      const longest = Math.max(...gaps).toFixed(0);
      console.log(
        `World ${world + 1}: ${lateFrames(gaps)} late frames of ${gaps.length}, the longest ${longest} ms`,
      );
    }
  });
