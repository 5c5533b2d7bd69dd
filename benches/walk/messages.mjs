// The requests that an embedding page sends.

import { ask } from "../../scripts/lib/browser.mjs";
import { ENDLESS } from "./inputs.mjs";

/** @type {typeof import("./page.mjs").walkPage} */
export async function walkMessages({ page, step }, { map, ticks, replay }, url) {
  /** @type {(method: string, params?: unknown) => Promise<unknown>} */
  const request = (method, params) =>
    page.evaluate(ask, /** @type {[string, unknown]} */ ([method, params]));
  const startPaused = (/** @type {object} */ options) =>
    request("start", options).then(() => request("pause"));

  await page.goto(`${url}?mode=classic`);
  await request("ping");
  await step("start, with a map", () => startPaused({ map }));
  await step("start, a daily", () => startPaused({ mode: "daily", day: "2026-12-03" }));
  await startPaused({ mode: "classic", ...ENDLESS, pilots: ["greedy"] });
  await step("step, 50 times", async () => {
    for (let count = 0; count < 50; count++) await request("step", { ticks: ticks / 50 });
  });
  await step("state", () => request("state"));
  await step("turn", () => request("turn", { seat: 0, direction: "up" }));
  await step("replay", () => request("replay"));
  await step("A new #replay=", () =>
    page.evaluate((text) => location.assign(`#replay=${text}`), replay),
  );
}
