// The fixtures of the tests in which another site holds the game.

import { ask, serve } from "../../../scripts/lib/browser.mjs";
import { test as base } from "./game.js";

export const test = base.extend({
  /**
   * Shows HTML as a page of another site. Do not rely on storage in its frames: Playwright turns
   * off storage partitioning, and without that a Chromium that blocks third-party cookies gives
   * them none. Players' browsers give them storage of their own.
   */
  host: async ({ page }, use) => {
    const site = await serve("docs", { "/favicon.ico": { body: "" } });
    await use(async (html, headers) => {
      site.extra["/index.html"] = { body: `<!doctype html>${html}`, headers };
      await page.goto(site.url.replace("127.0.0.1", "localhost"));
    });
    site.close();
  },
});

export const frame = (src, more = "") =>
  `<iframe src="${src}" width="500" height="400" ${more}></iframe>`;

/** Enough of a host's page for it to scroll. */
export const SPACE = '<p style="height:2000px"></p>';

/** Sends a request to the host's only frame. */
export const call = (page, method, params) => page.evaluate(ask, [method, params]);

export const screenOf = (page) => async () => (await call(page, "state")).screen;

/** Drags a finger in a line, and rests it before lifting it, so that nothing glides on. */
export async function drag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) => ({
    x: from[0] + share * (to[0] - from[0]),
    y: from[1] + share * (to[1] - from[1]),
  });
  await touch("touchStart", at(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(share));
  await page.waitForTimeout(120);
  await touch("touchEnd");
}
