// What a profile of many years costs, against a fresh one, with the CPU 4× slower.

import { ask, serve } from "../../scripts/lib/browser.mjs";
import { profileOf, storeProfile } from "../walk/inputs.mjs";
import { frameGaps, lateFrames, median } from "./tools.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const ROUNDS = 5;
const ENDLESS = "mode=invincible&seed=1&speed=100";
/** Ten years of dailies with their ghosts. */
const MANY_YEARS = profileOf({ days: 3650, levels: 1000, saves: 1000, scores: 100 });

/** Runs in the page before its own scripts. It notes the longest task, and what is written. */
function observe() {
  const seen = { longest: 0, written: [0] };
  // The browser reports no task under 50 ms, so time the gaps between messages to oneself.
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  port1.onmessage = () => {
    seen.longest = Math.max(seen.longest, performance.now() - last);
    last = performance.now();
    if (!document.querySelector("#bar button")) port2.postMessage(null);
  };
  port2.postMessage(null);
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (key.startsWith("crosstail:saves:")) seen.written.push(text.length);
    setItem.call(this, key, text);
  };
  Object.assign(window, { seen });
}

/**
 * The ms from a press on a button until the page that it opens is laid out.
 * @type {(page: Page, name: string) => Promise<number>}
 */
const pressTime = (page, name) =>
  page
    .getByRole("button", { name })
    .last()
    .evaluate(async (button) => {
      await new Promise((resolve) => setTimeout(resolve, 500));
      const start = performance.now();
      /** @type {HTMLElement} */ (button).click();
      await null;
      document.body.getBoundingClientRect();
      return performance.now() - start;
    });

/** @type {(page: Page, url: string) => Promise<Record<string, number>>} */
async function visit(page, url) {
  const seen = () => page.evaluate(() => Reflect.get(window, "seen"));
  await page.goto(url);
  await page.evaluate(ask, /** @type {[string]} */ (["ping"]));
  await page.waitForTimeout(300);
  const start = (await seen()).longest;
  const menu = await pressTime(page, "Menu");
  await pressTime(page, "More games");
  const levels = await pressTime(page, "Level editor");
  await pressTime(page, "Back");
  const scores = await pressTime(page, "Best scores");
  const rules = Object.fromEntries(new URLSearchParams(ENDLESS));
  await page.evaluate(ask, /** @type {[string, unknown]} */ (["start", rules]));
  await page.waitForTimeout(500);
  const late = lateFrames(await page.evaluate(frameGaps, 3000));
  return {
    "The longest task at start-up, ms": start,
    "Opening the menu, ms": menu,
    "Opening My levels, ms": levels,
    "Opening Best scores, ms": scores,
    "Characters in an autosave": (await seen()).written.at(-1),
    "Late frames in 3 s of play": late,
  };
}

/** @param {import("./tools.mjs").Browser} browser */
export async function profile(browser) {
  const site = await serve("dist");
  /** @type {Record<string, number>[][]} */
  const results = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, records] of [{}, MANY_YEARS].entries()) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      await page.goto(`${site.url}icon.svg`);
      await page.evaluate(storeProfile, records);
      await page.addInitScript(observe);
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      results[side].push(await visit(page, site.url));
      await page.close();
    }
  }
  site.close();
  for (const name of Object.keys(results[0][0])) {
    const [fresh, full] = results.map((visits) => median(visits.map((it) => it[name])));
    const ratio = fresh > 0 ? ` (${(full / fresh).toFixed(2)}×)` : "";
    console.log(`${name}: fresh ${fresh.toFixed(0)}, after many years ${full.toFixed(0)}${ratio}`);
  }
}
