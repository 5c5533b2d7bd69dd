// Measures one step in a page: its longest task, its time on the main thread, and the memory held.

/** @import { Browser, Locator, Page } from "@playwright/test" */
/** @typedef {{ ms: number, longest?: number, kilobytes?: number }} Cost */
/** @typedef {Map<string, Cost>} Costs By the step's name. */

/** Longer than the page holds a new control against stray presses. */
const SETTLE_MS = 550;

/** Runs in the page, before its scripts. The browser reports no task under 50 ms. */
function observe() {
  const seen = { longest: 0, memories: /** @type {WebAssembly.Memory[]} */ ([]) };
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) seen.longest = Math.max(seen.longest, duration);
  }).observe({ type: "longtask" });
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module, /** @type {{}} */ imports) {
      const made = await instantiate(module, imports);
      seen.memories.push((Reflect.get(made, "instance") ?? made).exports.memory);
      return made;
    },
  });
  Object.assign(window, { seen });
}

/** Runs in the page: the longest task since the last call, and the bytes of wasm memory. */
function takeSeen() {
  const seen = Reflect.get(window, "seen") ?? { longest: 0, memories: [] };
  const taken = { longest: seen.longest, wasm: seen.memories.at(-1)?.buffer.byteLength ?? 0 };
  seen.longest = 0;
  return taken;
}

/** @param {Browser} browser @param {number} slowdown Of the CPU. */
export async function openMeter(browser, slowdown) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(observe);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  /** @type {Costs} */
  const costs = new Map();

  async function read() {
    const { metrics } = await devTools.send("Performance.getMetrics");
    const metric = (/** @type {string} */ name) =>
      metrics.find((it) => it.name === name)?.value ?? 0;
    const { longest, wasm } = await page.evaluate(takeSeen);
    return { busy: 1000 * metric("TaskDuration"), longest, held: wasm + metric("JSHeapUsedSize") };
  }

  /** @type {(name: string, act: () => Promise<unknown>) => Promise<void>} */
  async function step(name, act) {
    const isProfiled = process.env.PROFILE === name;
    if (isProfiled)
      await devTools.send("Profiler.enable").then(() => devTools.send("Profiler.start"));
    const before = await read();
    await act();
    await page.waitForTimeout(SETTLE_MS);
    const { busy, longest, held } = await read();
    // Going to another address can begin the count again.
    const ms = busy < before.busy ? busy : busy - before.busy;
    costs.set(name, { ms, longest, kilobytes: held / 1024 });
    if (isProfiled) printProfile((await devTools.send("Profiler.stop")).profile);
  }

  /**
   * A real click. The control is found first, as that takes the page's time too.
   * @type {(name: string, control: string | Locator, until?: () => Promise<unknown>) => Promise<void>}
   */
  async function press(name, control, until) {
    const target = typeof control === "string" ? buttonOf(page, control) : control;
    await target.hover();
    await step(name, () => Promise.all([until?.(), page.mouse.down().then(() => page.mouse.up())]));
  }

  return { page, costs, step, press };
}

/** @typedef {Awaited<ReturnType<typeof openMeter>>} Meter */

/** @type {(page: Page, name: string) => Locator} */
export const buttonOf = (page, name) =>
  page.getByRole("button", { name: new RegExp(`^${name}`) }).last();

/** @type {(page: Page, selector: string) => () => Promise<unknown>} */
export const appears = (page, selector) => () =>
  page.waitForFunction((it) => document.querySelector(it), selector, { polling: 200, timeout: 0 });

/** @param {{ nodes: { hitCount?: number, callFrame: { functionName: string } }[] }} profile */
function printProfile({ nodes }) {
  /** @type {Map<string, number>} */
  const samples = new Map();
  for (const {
    hitCount = 0,
    callFrame: { functionName: name },
  } of nodes)
    samples.set(name, hitCount + (samples.get(name) ?? 0));
  console.table([...samples].sort((one, other) => other[1] - one[1]).slice(0, 15));
}
