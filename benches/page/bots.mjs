// The bot workshop: what a move costs beyond its messages, a score, and a class's round robin.

import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/browser.mjs";
import { median } from "./tools.mjs";

/** @import { Page } from "@playwright/test" */

const TRIVIAL = 'export const move = () => "down";';
const CLASS_SIZE = Number(process.env.BOTS ?? 30);
const [ROUNDS, ROUND_MS] = [5, 1500];

/** Runs in the page: counts the moves that it asks its workers for. */
function countMoves() {
  const counts = { moves: 0, size: 0 };
  const { postMessage } = MessagePort.prototype;
  /** @type {(this: MessagePort, message: unknown) => void} */
  MessagePort.prototype.postMessage = function (message) {
    if (typeof message === "string")
      [counts.moves, counts.size] = [counts.moves + 1, message.length];
    postMessage.call(this, message);
  };
  Object.assign(window, { counts });
}

/** Runs in the page: moves each second, and a message's size. @param {number} ms */
async function movesPerSecond(ms) {
  const counts = Reflect.get(window, "counts");
  const [moves, start] = [counts.moves, performance.now()];
  await new Promise((resolve) => setTimeout(resolve, ms));
  return { rate: (1000 * (counts.moves - moves)) / (performance.now() - start), size: counts.size };
}

/**
 * Runs in the page: sends texts to workers that only answer, in a sandboxed frame like the bots'.
 * @param {{ size: number }} settings
 */
async function startBareMessages({ size }) {
  const address = (/** @type {string} */ code) =>
    `data:text/javascript,${encodeURIComponent(code)}`;
  const worker =
    "onmessage = ({ ports: [port] }) => port.onmessage = (e) => e.data && port.postMessage(`down`)";
  const script = `onmessage = (e) => new Worker("${address(worker)}").postMessage(0, e.ports)`;
  const frame = Object.assign(document.createElement("iframe"), { id: "bare", hidden: true });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<script src="${address(script)}"></script>`;
  await new Promise((resolve) =>
    document.body.appendChild(frame).addEventListener("load", resolve),
  );
  const text = "x".repeat(size);
  // As many at once as www/workshop/play.js has.
  for (
    let lanes = Math.min(8, 2 * Math.max(2, navigator.hardwareConcurrency));
    lanes > 0;
    lanes--
  ) {
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(0, "*", [port2]);
    port1.onmessage = () => port1.postMessage(text);
    port1.postMessage(text);
  }
}

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, name: string, label: string) => Promise<unknown>} */
const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });

/** The seconds of CPU that the browser has used, which other work disturbs less. @param {Page} page */
async function cpuTime(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** @type {(page: Page, button: string, selector: string) => Promise<string>} */
async function timeUntil(page, button, selector) {
  await page.getByRole("button", { name: button, exact: true }).hover();
  const [cpu, start] = [await cpuTime(page), performance.now()];
  await press(page, button);
  const polling = { timeout: 0, polling: 50 };
  await page.waitForFunction((it) => document.querySelector(it), selector, polling);
  const seconds = (performance.now() - start) / 1000;
  return `${seconds.toFixed(1)} s (${((await cpuTime(page)) - cpu).toFixed(1)} s of CPU)`;
}

/** @param {Page} page */
async function trivial(page) {
  await page.evaluate(countMoves);
  await page.getByRole("textbox", { name: "Code" }).fill(TRIVIAL);
  await choose(page, "Game", "Classic");
  const measure = async () => {
    await page.waitForTimeout(500);
    return page.evaluate(movesPerSecond, ROUND_MS);
  };
  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await press(page, "Score");
    const { rate, size } = await measure();
    await press(page, "Stop");
    await page.evaluate(startBareMessages, { size });
    rounds.push([rate, (await measure()).rate, size]);
    await page.evaluate(() => document.getElementById("bare")?.remove());
  }
  const [moves, bare, size] = [0, 1, 2].map((at) => Math.round(median(rounds.map((it) => it[at]))));
  const ratio = median(rounds.map(([moves, bare]) => moves / bare)).toFixed(2);
  console.log(
    `A trivial bot: ${moves} moves a second; ${bare} bare messages of ${size} bytes; ${ratio}×`,
  );
}

/** @param {Page} page */
async function score(page) {
  await choose(page, "Bot", "2. Greedy");
  // The pilots' rows come once the bot's own games are over.
  const time = await timeUntil(page, "Score", ".chart tbody tr + tr");
  console.log(`100 games of the greedy starter on Solo: ${time}`);
}

/** @param {Page} page */
async function roundRobin(page) {
  const buffer = readFileSync("www/workshop/starters/flood.js");
  const file = (/** @type {unknown} */ _, /** @type {number} */ at) => ({
    name: `${at}.js`,
    mimeType: "",
    buffer,
  });
  await press(page, "Tournament");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Files")]);
  await chooser.setFiles(Array.from({ length: CLASS_SIZE }, file));
  await page.evaluate(countMoves);
  const time = await timeUntil(page, "Start the tournament", ".tournament .result");
  const { moves } = await page.evaluate(() => Reflect.get(window, "counts"));
  const forfeiters = await page.locator(".standings .warning").count();
  console.log(
    `${CLASS_SIZE} flood-fill bots on the quick duel: ${time}, ${moves} moves, ${forfeiters} bots with a forfeit`,
  );
}

/** @param {import("./tools.mjs").Browser} browser */
export async function bots(browser) {
  const site = await serve("dist");
  for (const measure of [trivial, score, roundRobin]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}bots.html`);
    await measure(page);
    await page.close();
  }
  site.close();
}
