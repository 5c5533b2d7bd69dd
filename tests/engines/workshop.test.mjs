// The workshop's sandbox in Firefox and WebKit. Run it through scripts/test-engines.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, describe, it } from "node:test";
import { serve } from "../../scripts/lib/browser.mjs";
import { escapee, FAULTY, moving, SHUT_IN } from "../browser/support/bots.js";
import { firefox, until, webkit } from "./drivers.mjs";

/** Runs in the page: opens some code as a dropped file. */
function drop(code) {
  const dataTransfer = { types: ["Files"], files: [new File([code], "Test.js")] };
  document.body.dispatchEvent(
    Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }),
  );
}

const textOf = (selector) => document.querySelector(selector).textContent;

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  describe(name, () => {
    let [browser, site] = [];
    const sees = (selector, words) =>
      until(async () => !assert.match(await browser.run(textOf, selector), words), words);

    async function open(url) {
      await browser.open(url);
      await sees(".outcome", /Press Run/);
    }

    let runs = 0;
    async function run(code, words) {
      await browser.run(drop, `/* ${++runs} */ ${code}`);
      await sees(".cm-content", new RegExp(`^/\\* ${runs} `));
      await sees(".outcome", /Press Run/);
      await browser.run(() => document.querySelector(".tries button").click());
      await sees(".outcome", words);
    }

    before(async () => {
      [browser, site] = await Promise.all([launch(), serve("dist")]);
    });
    after(async () => {
      site.close();
      await browser.close();
    });

    it("names each fault, and outlives a flood of logs", async () => {
      await open(`${site.url}bots.html`);
      for (const [code, words] of Object.values(FAULTY)) await run(code, words);
      await run(moving('for (let n = 0; n < 1e5; n++) console.log(n); return "up";'), /hit a wall/);
    });

    it("keeps a bot in, whether served or opened from a file", async (context) => {
      const requests = [];
      const mock = createServer((request, response) =>
        response.end(`${requests.push(request.url)}`),
      );
      context.after(() => mock.close());
      await once(mock.listen(0, "127.0.0.1"), "listening");
      const file = new URL("../../dist/bots.html", import.meta.url).href;
      for (const url of [`${site.url}bots.html`, file]) {
        await open(url);
        for (let game = 0; game < 2; game++) {
          await run(escapee(`http://127.0.0.1:${mock.address().port}/out.js`), SHUT_IN);
        }
      }
      assert.deepEqual(requests, []);
    });
  });
}
