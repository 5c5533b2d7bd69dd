import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/browser.mjs";
import { checkTypes } from "../support/types.mjs";
import { BEAN_AHEAD, expect } from "./support/game.js";
import { test } from "./support/host.js";
import { Library } from "./support/library.js";

const SCRIPT = readFileSync(new URL("../../dist/embed.js", import.meta.url), "utf8");
const script = (site) => `<script src="${site.url}embed.js"></script>`;
const refusal = (game) => game.ping().catch(({ message }) => message);

test("the element queues calls and sends events, under a strict policy", async ({
  page,
  site,
  host,
}) => {
  const policy = `default-src 'none'; script-src ${site.url}; frame-src ${site.url}`;
  await host(`<script src="${site.url}embed.js"></script><body>`, {
    "content-security-policy": policy,
  });
  const outcome = await page.evaluate(
    async (options) => {
      const [game, other] = ["solo", "duel"].map((mode) => {
        const element = document.createElement("crosstail-game");
        element.setAttribute("mode", mode);
        element.toggleAttribute("sandbox", mode === "duel");
        return element;
      });
      const events = [];
      for (const name of ["ready", "start", "pause", "resume", "eat", "death"]) {
        game.addEventListener(name, () => events.push(name));
      }
      const over = new Promise((resolve) =>
        game.addEventListener("over", ({ detail }) => resolve(detail)),
      );
      const calls = [game.start(options), game.pause(), game.turn(0, "left"), game.resume()];
      const refused = game.set_pilot(0, "ace").catch(({ message }) => message);
      document.body.append(game, other);
      const [results, { outcome }] = [await Promise.all(calls), await over];
      return { results, refused: await refused, outcome, events, other: await other.state() };
    },
    { ...BEAN_AHEAD, width: 8, speed: 200 },
  );
  expect(outcome).toMatchObject({
    results: [true, true, false, true],
    refused: expect.stringContaining("name must be"),
    outcome: "lost",
    events: ["ready", "start", "pause", "resume", "eat", "death"],
    other: { screen: "ready", tick: 0, width: 24 },
  });
  expect((await page.locator("crosstail-game").first().boundingBox()).width).toBe(640);
});

test("the element fits a narrow column", async ({ page, site, host }) => {
  await host(`${script(site)}<div style="width:280px"><crosstail-game></crosstail-game></div>`);
  for (const part of ["crosstail-game", "iframe"])
    expect(await page.locator(part).boundingBox()).toMatchObject({ width: 280, height: 280 });
});

test("attributes go over the src's own parameters, and are escaped", async ({
  page,
  site,
  host,
}) => {
  const src = `${site.url}?players=2&amp;width=9&amp;pilots=human,novice`;
  await host(`${script(site)}<crosstail-game src="${src}" width="12" names="A&amp;B,100% 蛇"
    reverse standalone accent="#c00" theme=""></crosstail-game>`);
  await expect(page.locator("iframe")).toHaveAttribute(
    "src",
    `${site.url}?players=2&pilots=human,novice&width=12&reverse=true` +
      "&names=A%26B,100%25%20%E8%9B%87&standalone=on&accent=%23c00",
  );
});

for (const events of [["tick"], "tick"]) {
  test(`events go on after subscribe(${JSON.stringify(events)}) and a changed attribute`, async ({
    page,
    site,
    host,
  }) => {
    await host(`${script(site)}<crosstail-game></crosstail-game>`);
    const heard = await page.locator("crosstail-game").evaluate(async (game, events) => {
      await game.subscribe(events);
      game.setAttribute("theme", "light");
      const next = (name) => new Promise((resolve) => game.addEventListener(name, resolve));
      const coming = Promise.all([next("start"), next("tick")]);
      await game.start({ pilots: ["greedy"] });
      return (await coming).map(({ type }) => type);
    }, events);
    expect(heard).toEqual(["start", "tick"]);
  });
}

test("a wrong src is named, and the host's own app is neither shown nor nested", async ({
  page,
  site,
}) => {
  const app = `<!doctype html><link rel="icon" href="data:,"><h1>The host's app</h1>${script(site)}
    <crosstail-game src="snake/" onerror="this.dataset.error = event.message ?? event"></crosstail-game>`;
  const own = await serve("docs", {
    "/index.html": { body: app },
    "/snake/index.html": { body: app },
  });
  await page.goto(own.url);
  const game = page.locator("crosstail-game");
  const words = `no game answers at ${own.url}snake/`;
  for (const _call of ["waiting", "later"]) expect(await game.evaluate(refusal)).toContain(words);
  await expect(page.getByRole("alert")).toContainText(words);
  await expect(game).toHaveAttribute("data-error", new RegExp(words));
  await expect(page.locator("iframe")).toBeHidden();
  expect(page.frames()).toHaveLength(2);

  await game.evaluate((game, src) => game.setAttribute("src", src), site.url);
  expect(await game.evaluate((game) => game.ping())).toBe(true);
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator("iframe")).toBeVisible();
  own.close();
});

test("with no game to load, or no address, the element says so at once", async ({ page, host }) => {
  await host(`<script>${SCRIPT}</script>
    <crosstail-game></crosstail-game><crosstail-game src="http://"></crosstail-game>`);
  for (const [index, words] of [
    "there is no game to load",
    "http:// is not an address",
  ].entries()) {
    expect(await page.locator("crosstail-game").nth(index).evaluate(refusal)).toContain(words);
    await expect(page.getByRole("alert").nth(index)).toContainText(words);
  }
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a game that cannot load tells its element why", async ({ page, site, host, errors }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await host(
    `${script(site)}<crosstail-game onerror="this.dataset.error = event.message"></crosstail-game>`,
  );
  const game = page.locator("crosstail-game");
  for (const _call of ["waiting", "later"])
    expect(await game.evaluate(refusal)).toContain("WebAssembly");
  await expect(game).toHaveAttribute("data-error", /WebAssembly/);
  await expect(page.frameLocator("iframe").getByText("This game needs WebAssembly")).toBeVisible();
  errors.length = 0;
});

/** Runs in the host: each is a type of embed.d.ts, and a real value of it. */
async function collectSamples(game, options) {
  const samples = [];
  const names = ["start", "eat", "death", "pause", "resume", "over", "tick"];
  for (const name of names)
    game.addEventListener(name, ({ detail }) => samples.push([`Details["${name}"]`, detail]));
  const sample = async (method, ...params) => {
    const result = await game[method](...params);
    samples.push([`Awaited<ReturnType<CrosstailGameElement["${method}"]>>`, result]);
    return result;
  };
  await sample("subscribe", ["tick"]);
  for (const method of ["ping", "state"]) await sample(method);
  // `ReturnType` would pick the last of its overloads, which is HTML's own.
  samples.push(["true", await game.focus()]);
  for (const start of [{ mode: "duel", rounds: 1 }, options]) {
    await sample("start", start);
    for (const method of ["pause", "resume", "pause"]) await sample(method);
    await sample("turn", 0, "right");
    await sample("set_pilot", 0, "human");
    await sample("step", 99);
  }
  await game.start({ mode: "race" });
  game.setAttribute("race", await sample("replay"));
  samples.push(['NonNullable<PageState["ghost"]>', (await sample("state")).ghost]);

  // A record must have every word of its type as a key, and no other.
  const record = (type, words) =>
    samples.push([`Record<${type}, 0>`, Object.fromEntries(words.map((it) => [it, 0]))]);
  const offered = (call) =>
    call.catch(({ message }) => message.replace(/.*must be /, "").split(/, | or /));
  record("Mode", await offered(game.start({ mode: "?" })));
  record("keyof Details", await offered(game.subscribe(["?"])));
  record("keyof Attributes", [...game.constructor.observedAttributes, "sandbox", "loading"]);
  const methods = await offered(game.request("?"));
  record('Exclude<keyof CrosstailGameElement, keyof HTMLElement | "request"> | "focus"', methods);
  return samples;
}

test("real replies, events and words satisfy embed.d.ts", async ({ page, site, host }) => {
  await host(`${script(site)}<crosstail-game></crosstail-game>`);
  const samples = await page.locator("crosstail-game").evaluate(collectSamples, BEAN_AHEAD);
  expect(
    new Set(samples.map(([type]) => type).filter((type) => type.startsWith("Details"))).size,
  ).toBe(7);
  checkTypes(
    "dist/embed.js",
    "Attributes, CrosstailGameElement, Details, Mode, PageState",
    samples,
  );
});

test("two elements that differ only in their race each keep their place through a reload", async ({
  page,
  site,
}) => {
  const races = [1, 2].map((seed) => new Library({ collisions: "none", seed }).replay());
  const elements = races.map((race) => `<crosstail-game race="${race}"></crosstail-game>`);
  // The host is on the game's own site, as the frames need storage: see support/host.js.
  site.extra["/races.html"] = { body: `<!doctype html>${script(site)}${elements.join("")}` };
  await page.goto(`${site.url}races.html`);
  const [first, second] = await page.locator("crosstail-game").all();
  const { tick } = await first.evaluate((game) =>
    Promise.all([game.resume(), game.pause()]).then(() => game.step(5)),
  );
  await second.evaluate((game) => game.start({ mode: "duel" }).then(() => game.pause()));
  await page.reload();
  expect(await first.evaluate((game) => game.state())).toMatchObject({ screen: "paused", tick });
});

test("`sandbox` counts when it is set or removed later", async ({ page, site, host }) => {
  await host(`<script src="${site.url}embed.js"></script><crosstail-game></crosstail-game>`);
  for (const isSandboxed of [true, false]) {
    await page.locator("crosstail-game").evaluate((game, isOn) => {
      game.toggleAttribute("sandbox", isOn);
      return game.ping();
    }, isSandboxed);
    expect((await page.frames()[1].evaluate("origin")) === "null").toBe(isSandboxed);
  }
});
