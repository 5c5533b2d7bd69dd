// The fixtures of every browser test. They test the release in dist/, so build it first.

import { test as base, expect } from "@playwright/test";
import { ask, serve, stopClock } from "../../../scripts/lib/browser.mjs";
import { readWords } from "../../../scripts/release/catalogues.mjs";

export { expect };

/** A page with the game in it, or in its only frame. */
export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Unless `live`, time passes only through `advance`. */
  async open(address = "", { live = false } = {}) {
    if (!live && !this.hasStoppedClock) await this.page.addInitScript(stopClock);
    this.hasStoppedClock ||= !live;
    // An address that differs only after the `#` would not load the page anew.
    if (address.includes("#") && this.page.url() !== "about:blank")
      await this.page.goto(`${this.url}icon.svg`);
    await this.page.goto(this.url + address);
    await this.ask("ping");
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ask("ping");
  }

  /** Leaves the game, and empties its storage. */
  async forget() {
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate(() => localStorage.clear());
  }

  ask = (method, params) => this.page.evaluate(ask, [method, params]);
  state = () => this.ask("state");
  screen = async () => (await this.state()).screen;
  snake = async (seat = 0) => (await this.state()).snakes[seat];
  headings = async () => (await this.state()).snakes.map(({ heading }) => heading);
  advance = (ms, hz) => this.page.evaluate(([ms, hz]) => window.advance(ms, hz), [ms, hz]);
  button = (name) => this.page.getByRole("button", { name }).last();

  /** What is stored, as a file would hold it; null if nothing is. */
  stored = () =>
    this.page.evaluate(() => {
      let profile = null;
      for (const [key, text] of Object.entries(localStorage)) {
        const [, kind, id] = key.match(/^crosstail:(\w+):(.*)/s) ?? [];
        if (!kind) continue;
        profile ??= { settings: {}, scores: {}, saves: {} };
        profile[kind] ??= {};
        profile[kind][id] = JSON.parse(text);
      }
      return profile;
    });

  /** Plays exactly so many ticks, or until the game stops. */
  async ticks(count) {
    let state = await this.state();
    const goal = state.tick + count;
    while (state.tick < goal && state.screen === "playing") {
      // Never more than is left, even if the snake speeds up on the way.
      await this.advance(state.interval * Math.max(0.5, (goal - state.tick - 1) * 0.7));
      state = await this.state();
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Opens the menu, and follows buttons by name. */
  async menu(...names) {
    await this.page.locator("#bar button").first().click();
    for (const name of names) await this.button(name).click();
  }

  /** The same, in any language, by the words' keys. */
  async follow(...words) {
    const phrases = readWords(await this.page.locator("html").getAttribute("lang"));
    await this.menu(...words.map((word) => new RegExp(`^${phrases[word]}`)));
  }

  /** Stores settings, as on an earlier visit. */
  remember(settings, rest = {}) {
    return this.rememberText(
      JSON.stringify({ crosstail: 1, settings, scores: {}, saves: {}, ...rest }),
    );
  }

  async rememberText(profile) {
    await this.page.addInitScript((text) => {
      if (location.protocol === "http:" && origin !== "null") localStorage.crosstail ??= text;
    }, profile);
  }
}

/** A start from which a lone snake, heading right, eats on its second tick. */
export const BEAN_AHEAD = { position: { snakes: [row(5, 4, 2)], beans: [[6, 5]] }, seed: 1 };

/** The cells of row `y`, from the head's column to the tail's. */
export function row(y, head, tail) {
  const step = Math.sign(tail - head);
  return Array.from({ length: Math.abs(tail - head) + 1 }, (_, index) => [head + index * step, y]);
}

/** Collects what a page throws or logs as an error. */
export function watchErrors(page, errors) {
  page.on("pageerror", (error) => errors.push(`${error.stack}`));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist", { "/favicon.ico": { body: "" } });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Any error fails the test, unless the test takes it out of this list. */
  errors: [
    async ({ page }, use) => {
      const errors = [];
      watchErrors(page, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  game: ({ page, site }, use) => use(new Game(page, site.url)),
});
