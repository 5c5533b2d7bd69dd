// Draws the icons, and films a duel into the folder that it is given. See scripts/pictures.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { ask, LAUNCH, serve, stopClock } from "./browser.mjs";

const FRAME = 40;
const FRAMES = 150;
/** By then both snakes are long enough to cross often. */
const LEAD_IN = 24_000;
const DUEL = {
  mode: "duel",
  width: 22,
  height: 11,
  speed: 120,
  seed: 3,
  pilots: ["careful", "careful"],
};

const browser = await chromium.launch(LAUNCH);

/** @param {number} size */
async function drawIcon(size) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${readFileSync("www/site/icon.svg", "utf8")}`);
  await page.screenshot({ path: `www/site/icon-${size}.png`, omitBackground: true });
}

/** Runs in the page: moves the game and its effects on together. @param {number} ms */
function step(ms) {
  Reflect.get(window, "advance")(ms, 25);
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = Number(animation.currentTime) + ms;
    if (animation.currentTime >= Number(animation.effect?.getComputedTiming().endTime))
      animation.finish();
  }
}

/** @param {string} folder */
async function filmDuel(folder) {
  const site = await serve("dist");
  const page = await browser.newPage({
    viewport: { width: 828, height: 524 },
    colorScheme: "dark",
  });
  await page.addInitScript(stopClock);
  await page.goto(site.url);
  await page.evaluate(ask, /** @type {[string, unknown]} */ (["start", DUEL]));
  await page.evaluate(step, LEAD_IN);
  for (let frame = 0; frame < FRAMES; frame++) {
    await page.evaluate(step, FRAME);
    const path = `${folder}/${`${frame}`.padStart(3, "0")}.png`;
    await page.screenshot({ path, clip: { x: 0, y: 0, width: 828, height: 478 } });
  }
  site.close();
}

for (const size of [192, 512]) await drawIcon(size);
await filmDuel(process.argv[2]);
await browser.close();
