// Walks each feature through each interface, on usual input and on ten times as much.
// Arguments pick the interfaces: page, workshop, messages, library, routes.
// ONLY picks one part of the page, such as `editor`.
// With PROFILE set to a pattern, it also prints where the time goes in the steps that match it.

import { chromium } from "@playwright/test";
import { LAUNCH } from "../../scripts/lib/browser.mjs";
import { spawnServer } from "../../scripts/lib/server.mjs";
import { inputsAt, temporaryFile } from "./inputs.mjs";
import { walkLibrary } from "./library.mjs";
import { walkMessages } from "./messages.mjs";
import { openMeter } from "./meter.mjs";
import { walkPage } from "./page.mjs";
import { walkRoutes } from "./routes.mjs";
import { walkWorkshop } from "./workshop.mjs";

/** @import { Inputs } from "./inputs.mjs" */
/** @import { Cost, Costs } from "./meter.mjs" */

const server = await spawnServer("release", ["--database", temporaryFile("groups.db", "")]);
const browser = await chromium.launch(LAUNCH);
const [usual, large] = [inputsAt(1), inputsAt(10)];

/** @type {(walk: typeof walkPage) => (inputs: Inputs, slowdown: number) => Promise<Costs>} */
const inBrowser = (walk) => async (inputs, slowdown) => {
  const meter = await openMeter(browser, slowdown);
  await walk(meter, inputs, server.url.href);
  await meter.page.close();
  return meter.costs;
};

/** @type {Record<string, (inputs: Inputs, slowdown: number) => Promise<Costs> | Costs>} */
const INTERFACES = {
  page: inBrowser(walkPage),
  workshop: inBrowser(walkWorkshop),
  messages: inBrowser(walkMessages),
  library: walkLibrary,
  routes: (inputs) => walkRoutes(inputs, server.url.href),
};

const round = (/** @type {number} */ value) => Number(value.toPrecision(3));

/** @type {(one: Cost, ten: Cost, slow?: Cost) => object} */
const rowOf = (one, ten, slow) => ({
  ms: round(one.ms),
  "ms, 10×": round(ten.ms),
  growth: round(ten.ms / one.ms),
  ...(one.kilobytes &&
    ten.kilobytes && { "memory's growth": round(ten.kilobytes / one.kilobytes) }),
  ...(slow && {
    longest: round(one.longest ?? 0),
    "longest, slow CPU": round(slow.longest ?? 0),
    "longest, 10×": round(ten.longest ?? 0),
  }),
});

try {
  const wanted = process.argv.slice(2);
  for (const [name, walk] of Object.entries(INTERFACES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const [one, ten] = [await walk(usual, 1), await walk(large, 1)];
    const hasTasks = [...one.values()].some(({ longest }) => longest !== undefined);
    const slow = hasTasks && !process.env.PROFILE ? await walk(usual, 4) : null;
    const rows = [...one].map(([step, cost]) => [
      step,
      rowOf(cost, ten.get(step) ?? cost, slow?.get(step)),
    ]);
    console.log(name);
    console.table(Object.fromEntries(rows));
  }
} finally {
  await browser.close();
  server.close();
}
