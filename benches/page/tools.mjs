// What the page's benchmarks share.

import { ask, serve } from "../../scripts/lib/browser.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */

/** @param {number[]} values */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/**
 * Opens the game at 1280×720 for as long as `measure` takes.
 * @param {Browser} browser
 * @param {(() => void)[]} scripts These run before the page's own.
 * @param {(page: import("@playwright/test").Page) => Promise<void>} measure
 * @param {string} [folder] The release, relative to the project's root.
 */
export async function withGame(browser, scripts, measure, folder = "dist") {
  const site = await serve(folder);
  const page = await browser.newPage({ serviceWorkers: "block" });
  for (const script of scripts) await page.addInitScript(script);
  await page.goto(site.url);
  await page.evaluate(ask, /** @type {[string]} */ (["ping"]));
  await measure(page);
  await page.close();
  site.close();
}

/**
 * Runs in the page: the ms between frames, until the game ends or `most` ms have passed.
 * @param {number} most
 */
export async function frameGaps(most) {
  const frame = () => new Promise(requestAnimationFrame);
  const gaps = [];
  const start = await frame();
  for (let last = start; last - start < most; ) {
    const now = await frame();
    if (document.querySelector(".result")) break;
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

/** A frame is late once it has missed its turn at 60 Hz. @param {number[]} gaps */
export const lateFrames = (gaps) => gaps.filter((gap) => gap > 25).length;
