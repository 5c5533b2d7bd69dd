// Measures one step in a page from the browser's trace. Times are of the main thread's CPU, which
// other work on the machine disturbs less than it does the clock.

/** @import { Browser, Locator, Page } from "@playwright/test" */
/** @typedef {{ ms: number, longest?: number, kilobytes?: number }} Cost */
/** @typedef {Map<string, Cost>} Costs By the step's name. */
/** @typedef {{ name: string, pid: number, tid: number, tdur?: number, args: { name?: string } }} TraceEvent */

/** Longer than the page holds a new control against stray presses. */
const SETTLE_MS = 550;
const TRACED = { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] };

/** Runs in the page, before its scripts: keeps the memory of the last wasm that it starts. */
function watchWasm() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module, /** @type {{}} */ imports) {
      const made = await instantiate(module, imports);
      Object.assign(window, { memory: (Reflect.get(made, "instance") ?? made).exports.memory });
      return made;
    },
  });
}

/** The events of the pages' main threads. @param {Buffer} trace */
function mainEvents(trace) {
  /** @type {TraceEvent[]} */
  const events = JSON.parse(`${trace}`).traceEvents;
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
  const main = events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  return events.filter((it) => it.tdur && main.includes(threadOf(it)));
}

/** Prints the largest sums of some named amounts. @param {[string, number][]} amounts */
function printLargest(amounts) {
  /** @type {Map<string, number>} */
  const sums = new Map();
  for (const [name, amount] of amounts) sums.set(name, amount + (sums.get(name) ?? 0));
  const largest = [...sums].sort((one, other) => other[1] - one[1]).slice(0, 14);
  console.log(largest.map(([name, sum]) => `${name} ${sum.toFixed(1)}`).join(", "));
}

/** @param {Browser} browser @param {number} slowdown Of the CPU. */
export async function openMeter(browser, slowdown) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(watchWasm);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  /** @type {Costs} */
  const costs = new Map();

  async function kilobytesHeld() {
    const wasm = await page.evaluate(() => Reflect.get(window, "memory")?.buffer.byteLength ?? 0);
    return (wasm + (await devTools.send("Runtime.getHeapUsage")).usedSize) / 1024;
  }

  /** @type {(name: string, act: () => Promise<unknown>) => Promise<void>} */
  async function step(name, act) {
    const isProfiled = process.env.PROFILE && name.match(process.env.PROFILE);
    if (isProfiled)
      await devTools.send("Profiler.enable").then(() => devTools.send("Profiler.start"));
    await browser.startTracing(page, TRACED);
    await act();
    await page.waitForTimeout(SETTLE_MS);
    const events = mainEvents(await browser.stopTracing());
    const msOf = (/** @type {TraceEvent} */ { tdur = 0 }) => tdur / 1000;
    const tasks = events.filter((it) => it.name === "RunTask").map(msOf);
    const ms = tasks.reduce((sum, task) => sum + task, 0);
    costs.set(name, { ms, longest: Math.max(...tasks), kilobytes: await kilobytesHeld() });
    if (!isProfiled) return;
    const { nodes } = (await devTools.send("Profiler.stop")).profile;
    console.log(`${name}: the browser's ms, and then the samples in each function`);
    printLargest(events.map((it) => [it.name, msOf(it)]));
    printLargest(nodes.map((it) => [it.callFrame.functionName, it.hitCount ?? 0]));
  }

  /**
   * A real click. The control is found first, as that takes the page's time too.
   * @type {(name: string, control: string | Locator, until?: () => Promise<unknown>) => Promise<void>}
   */
  async function press(name, control, until) {
    await (typeof control === "string" ? buttonOf(page, control) : control).hover();
    await step(name, () => Promise.all([until?.(), page.mouse.down().then(() => page.mouse.up())]));
  }

  return { page, costs, step, press };
}

/** @typedef {Awaited<ReturnType<typeof openMeter>>} Meter */

/** @type {(page: Page, name: string) => Locator} */
export const buttonOf = (page, name) =>
  page.getByRole("button", { name: new RegExp(`^${name}`) }).last();

/** @type {(page: Page, selector: string) => () => Promise<unknown>} */
export const appears = (page, selector) => async () => {
  while (!(await page.evaluate((it) => document.querySelector(it) !== null, selector)))
    await page.waitForTimeout(200);
};
