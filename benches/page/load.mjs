// The time until the game is playable, against a page with nothing in it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/lib/browser.mjs";
import { headsOf } from "../../scripts/release/parts.mjs";
import { median } from "./tools.mjs";

const RUNS = 9;
const CPU_SLOWDOWN = 4;
/** The "Slow 4G" of Chromium's developer tools, in ms and bytes a second. */
const SLOW_4G = { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

/** A parameter that the opening cannot honour has the visit wait for the whole game. */
const VISITS = {
  "A page with nothing in it": "empty.html",
  "A first visit": "game.html",
  "A link": "game.html?mode=classic",
};

/** Runs in the page: notes when a board, or the empty page's canvas, is there to be painted. */
function noteReady() {
  const ready = new Promise((resolve) => {
    const look = () =>
      document.querySelector("canvas") && requestAnimationFrame(() => resolve(performance.now()));
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { ready });
}

/** @type {(browser: import("./tools.mjs").Browser, url: string) => Promise<number>} */
async function timeLoad(browser, url) {
  const page = await browser.newPage({
    serviceWorkers: "block",
    viewport: { width: 390, height: 844 },
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_4G });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(noteReady);
  await page.goto(url);
  const time = await page.evaluate("ready");
  await page.close();
  return Number(time);
}

/** @param {import("./tools.mjs").Browser} browser */
export async function load(browser) {
  const file = readFileSync("dist/index.html", "utf8");
  for (const [name, text] of Object.entries({ ...headsOf(file), whole: file }))
    console.log(`dist/index.html, ${name}, gzipped: ${gzipSync(text).length} bytes`);
  const headers = { "content-encoding": "gzip" };
  const site = await serve("dist", {
    "/game.html": { body: gzipSync(file), headers },
    "/empty.html": { body: gzipSync("<!doctype html><canvas></canvas>"), headers },
  });
  const visits = Object.entries(VISITS).map(([name, path]) => ({
    name,
    url: site.url + path,
    times: /** @type {number[]} */ ([]),
  }));
  for (let run = 0; run < RUNS; run++) {
    for (const { url, times } of visits) times.push(await timeLoad(browser, url));
  }
  site.close();
  const empty = median(visits[0].times);
  for (const { name, times } of visits) {
    const time = median(times);
    console.log(`${name}, until playable: ${(time / empty).toFixed(2)} (${time.toFixed(0)} ms)`);
  }
}
