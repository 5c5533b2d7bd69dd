// A game whose file is held back after its head.

import { stopClock } from "../../../scripts/lib/browser.mjs";
import { test as base, expect, Game } from "./game.js";
import { serveHeld } from "./held-site.js";

class HeldGame extends Game {
  /** The options are those of `serveHeld`. */
  async openHead(address = "", options = {}) {
    this.site = await serveHeld(options);
    await this.page.addInitScript(stopClock);
    await this.page.goto(this.site.url + address, { waitUntil: "commit" });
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
  async trickle() {
    const read = () => this.page.evaluate("document.scripts.length");
    const before = await read();
    this.site.sendSome(40_000);
    await expect.poll(read).toBeGreaterThan(before);
  }

  /** Sends the rest, and waits until the page has taken over. */
  async arrive() {
    this.site.sendRest();
    await this.page.waitForLoadState();
    await this.ask("ping");
  }
}

export const test = base.extend({
  held: async ({ page }, use) => {
    const game = new HeldGame(page);
    await use(game);
    game.site?.close();
  },
});
