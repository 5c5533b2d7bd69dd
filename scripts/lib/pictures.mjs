// Draws the icons and the picture for links, and films the game into the folder that it is given.
// See scripts/pictures.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Game, initSync } from "crosstail";
import { ask, LAUNCH, serve, stopClock } from "./browser.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** The ms between the film's frames. scripts/pictures has the matching rate. */
const FRAME = 50;
const SCREEN = { width: 760, height: 560 };
const DUEL = { mode: "duel", speed: 120, pilots: ["careful", "rival8"] };
const DUEL_ON_A_MAP = { ...DUEL, map: "warp", growth: 3, seed: 2, speed: 100 };
const LEVEL = { mode: "campaign", level: 21 };

const ICON = readFileSync("www/site/icon.svg", "utf8");

initSync({ module: readFileSync("dist/crosstail_bg.wasm") });
const browser = await chromium.launch(LAUNCH);
const site = await serve("dist");

/** @param {number} size */
async function drawIcon(size) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${ICON}`);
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

/** @type {(page: Page, method: string, params?: unknown) => ReturnType<typeof ask>} */
const call = (page, method, params) =>
  page.evaluate(ask, /** @type {[string, unknown]} */ ([method, params]));

/** @type {(options: object, viewport: typeof SCREEN) => Promise<Page>} */
async function openGame(options, viewport) {
  const page = await browser.newPage({ viewport, colorScheme: "light" });
  await page.addInitScript(stopClock);
  await page.goto(site.url);
  await call(page, "start", options);
  return page;
}

/** Plays on until two snakes cross twice, away from their heads and tails. @param {Page} page */
async function reachCrossing(page) {
  for (;;) {
    await page.evaluate(step, DUEL.speed);
    const { snakes, outcome } = await call(page, "state");
    if (outcome) throw new Error("the duel ended before its snakes crossed; try another seed");
    const [one, other] = snakes.map(({ cells }) => cells.map(String));
    const shared = one.filter((cell) => other.includes(cell));
    const ends = [one, other].flatMap((cells) => [...cells.slice(0, 2), ...cells.slice(-3)]);
    const areApart = one.indexOf(shared[1]) - one.indexOf(shared[0]) > 2;
    if (shared.length === 2 && areApart && !ends.some((cell) => shared.includes(cell))) return;
  }
}

/** The picture that a link shows, in the size that chat apps ask for. */
async function drawPreview() {
  const options = { ...DUEL, width: 13, height: 11, seed: 3 };
  const duel = await openGame(options, { width: 900, height: 760 });
  await duel.evaluate(step, 14_000);
  await reachCrossing(duel);
  const board = await duel
    .locator("canvas")
    .first()
    .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.setContent(`<style>
      body { display: flex; align-items: center; gap: 40px; height: 630px; margin: 0 40px 0 64px;
        background: #a9ebd0; color: #2a1745; font: 500 32px/1.3 Inter, sans-serif }
      svg { width: 112px }
      h1 { margin: 20px 0 12px; font-size: 80px; font-weight: 800; letter-spacing: -0.03em }
      p { margin: 0; color: #5f4a70 }
      img { height: 540px; border: 8px solid #6a4aa8; border-radius: 20px }
    </style>
    <div>${ICON}<h1>Crosstail</h1><p>Snake, with a duel in which your beans lengthen your rival.</p></div>
    <img src="${board}">`);
  await page.screenshot({ path: "www/site/preview.png" });
}

let framesTaken = 0;

/** @param {Page} page */
async function takeFrame(page) {
  await page.evaluate(step, FRAME);
  await page.screenshot({ path: `${process.argv[2]}/${`${framesTaken++}`.padStart(3, "0")}.png` });
}

async function filmDuel() {
  const page = await openGame(DUEL_ON_A_MAP, SCREEN);
  // By then both snakes are long enough to cross often.
  await page.evaluate(step, 20_000);
  for (let ms = 0; ms < 4500; ms += FRAME) await takeFrame(page);
}

/**
 * Plays as a person, with the turns that a pilot would make, and films the last ticks.
 * @param {Page} page
 * @param {import("crosstail").PilotName} pilot
 * @param {number} filmed
 */
async function playAs(page, pilot, filmed) {
  const copy = Game.from_replay(`${await call(page, "replay")}`);
  copy.set_pilot(0, pilot);
  const route = [];
  while (!copy.state().outcome) {
    copy.tick();
    route.push(copy.state().snakes[0].heading);
  }
  let state = await call(page, "state");
  for (const [tick, direction] of route.entries()) {
    await call(page, "turn", { seat: 0, direction });
    while (state.tick === tick && !state.outcome) {
      if (tick < route.length - filmed) await page.evaluate(step, state.interval / 2);
      else await takeFrame(page);
      state = await call(page, "state");
    }
  }
  if (state.outcome !== "won") throw new Error(`${pilot} did not clear the level; try another`);
}

/** Another pilot's run comes first, to leave the ghost that the filmed one races. */
async function filmLevel() {
  const page = await openGame(LEVEL, SCREEN);
  await playAs(page, "careful", 0);
  await call(page, "start", LEVEL);
  await playAs(page, "expert", 28);
  for (let ms = 0; ms < 2200; ms += FRAME) await takeFrame(page);
}

for (const size of [192, 512]) await drawIcon(size);
await drawPreview();
await filmDuel();
await filmLevel();
site.close();
await browser.close();
