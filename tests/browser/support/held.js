// A site that sends the head of the release, and holds back the rest until it is told.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { stopClock } from "../../../scripts/lib/browser.mjs";
import { headsOf } from "../../../scripts/release/parts.mjs";
import { test as base, expect, Game } from "./game.js";

const PAGE = readFileSync(new URL("../../../dist/index.html", import.meta.url), "utf8");

class HeldGame extends Game {
  /** Opens the page as far as `head`, which is "opening" or "english". */
  async openHead(address = "", { head = "opening", file = PAGE } = {}) {
    this.file = file;
    this.sent = headsOf(file)[head].length;
    await this.page.addInitScript(stopClock);
    await this.page.goto(this.url + address, { waitUntil: "commit" });
    await expect.poll(() => this.page.evaluate("Boolean(window.opening)")).toBe(true);
  }

  /** The same, and waits for the board. Every random number is `seed`. */
  async openBoard(address = "", { seed = 1, ...options } = {}) {
    await this.page.addInitScript((seed) => {
      crypto.getRandomValues = (numbers) => numbers.fill(seed);
    }, seed);
    await this.openHead(address, options);
    await this.page.locator("#stage canvas").waitFor();
  }

  /** Sends more of the page's wasm, and waits until the browser has read some of it. */
  async sendSome(length) {
    const read = "document.scripts.length";
    const before = await this.page.evaluate(read);
    this.response.write(this.file.slice(this.sent, this.sent + length));
    this.sent += length;
    await expect.poll(() => this.page.evaluate(read)).toBeGreaterThan(before);
  }

  sendRest() {
    this.response.end(this.file.slice(this.sent));
  }

  /** Sends the rest, and waits until the page has taken over. */
  async arrive() {
    this.sendRest();
    await this.page.waitForLoadState();
    await this.ask("ping");
  }
}

export const test = base.extend({
  held: async ({ page }, use) => {
    const server = createServer((request, response) => {
      if (request.url.split("?")[0] !== "/") return response.end();
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
      response.write(game.file.slice(0, game.sent));
      game.response = response;
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const game = new HeldGame(page, `http://127.0.0.1:${server.address().port}/`);
    await use(game);
    server.close().closeAllConnections();
  },
});
