import { readFileSync, writeFileSync } from "node:fs";
import { ask, serve } from "../../scripts/lib/browser.mjs";
import { BEAN_AHEAD, test as base, expect } from "./support/game.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

const test = base.extend({
  /** Shows HTML as a page of another origin. */
  host: async ({ page }, use) => {
    const site = await serve("docs", { "/favicon.ico": { body: "" } });
    await use(async (html, headers) => {
      site.extra["/index.html"] = { body: `<!doctype html>${html}`, headers };
      await page.goto(site.url.replace("127.0.0.1", "localhost"));
    });
    site.close();
  },
});

const SLOW = "?mode=invincible&speed=200";
const frame = (src, more = "") => `<iframe src="${src}" width="500" height="400" ${more}></iframe>`;
const SPACE = '<p style="height:2000px"></p>';
const call = (page, method, params) => page.evaluate(ask, [method, params]);
const screenOf = (page) => async () => (await call(page, "state")).screen;

for (const [name, attributes] of [
  ["a plain frame", ""],
  ["a sandboxed frame", 'sandbox="allow-scripts"'],
]) {
  test(`${name} is a polite guest`, async ({ page, site, host }) => {
    await host(`<input autofocus>${SPACE}${frame(site.url + SLOW, attributes)}${SPACE}`);
    const guest = page.frameLocator("iframe");
    const scroll = () => page.evaluate(() => scrollY);
    await call(page, "ping");
    await expect(page.locator("input")).toBeFocused();
    expect(await scroll()).toBe(0);
    await expect(guest.getByText("Click to play")).toBeVisible();
    await expect(guest.getByRole("button", { name: "Unmute" })).toBeVisible();
    await expect(guest.locator(".notices")).toBeEmpty();

    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(async () => {
      await page.locator("iframe").click();
      await expect(guest.getByText("Press a direction")).toBeVisible({ timeout: 1000 });
    }).toPass();
    const before = await scroll();
    const keys = [
      "ArrowDown",
      "PageDown",
      "End",
      "Space",
      "KeyE",
      "ArrowDown",
      "PageDown",
      "End",
      "KeyE",
    ];
    for (const key of keys) await page.keyboard.press(key);
    await expect.poll(screenOf(page)).toBe("paused");
    await page.locator("iframe").click({ position: { x: 250, y: 100 } });
    await expect.poll(screenOf(page)).toBe("playing");
    expect(await scroll()).toBe(before);

    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(screenOf(page), "out of view").toBe("paused");
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await call(page, "resume");
    await page.locator("input").evaluate((input) => input.focus({ preventScroll: true }));
    await expect.poll(screenOf(page), "without the focus").toBe("paused");
  });
}

test("a host opened from a file is answered", async ({ page, site }, testInfo) => {
  const path = testInfo.outputPath("host.html");
  writeFileSync(path, frame(`${site.url}?mode=duel`));
  await page.goto(`file://${path}`);
  expect(await call(page, "state")).toMatchObject({ screen: "ready", width: 24 });
});

test("wrong requests get errors, and other messages and windows get nothing", async ({
  page,
  site,
  host,
}) => {
  await host(`${frame(site.url)}<iframe srcdoc="<p>A sibling"></iframe>`);
  for (const [method, params, words] of [
    ["fly", {}, "method must be"],
    ["turn", { seat: 3, direction: "up" }, "seat must be"],
    ["start", { wdith: 9 }, "wdith is not an option"],
    ["subscribe", { events: ["party"] }, "events must be"],
  ]) {
    await expect(call(page, method, params)).rejects.toThrow(words);
  }
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    for (const message of ["text", null, { method: "start" }]) frames[0].postMessage(message, "*");
    frames[1].eval('parent.frames[0].postMessage({ crosstail: 1, id: 1, method: "start" }, "*")');
  });
  expect(await screenOf(page)()).toBe("ready");
  expect(await page.evaluate(() => window.heard.length), "only the reply to state").toBe(1);
});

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

test("the Embed dialog's snippet gives the game on show", async ({ game, page, host }) => {
  await game.open("?mode=duel&width=14&pilots=human,careful&theme=light", { live: true });
  await game.menu("Embed");
  await expect(page.frameLocator("dialog iframe").getByText("Click to play")).toBeVisible();
  await host(await page.getByRole("textbox", { name: "Snippet" }).inputValue());
  expect(await call(page, "state")).toMatchObject({
    width: 14,
    snakes: [{}, { pilot: "careful" }],
  });
  await expect(page.locator("iframe")).toHaveAttribute("allow", "fullscreen *; gamepad *");
});

const example = (name) => new URL(`../../examples/${name}`, import.meta.url).href;

test("the iframe example plays from a file", async ({ page }) => {
  await page.goto(example("iframe.html"));
  expect((await call(page, "state")).snakes).toHaveLength(2);
});

test("the steering example steers, and shows the score", async ({ page }) => {
  await page.goto(example("steer.html"));
  const snake = () =>
    page.locator("crosstail-game").evaluate(async (game) => (await game.state()).snakes[0]);
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "Left" }).click();
  await expect.poll(async () => (await snake()).heading).toBe("left");
  await page.getByRole("button", { name: "Autopilot" }).click();
  await expect(page.locator("output")).not.toHaveText("3");
});

test("the examples in docs/embedding.md run", async ({ page, site, host }) => {
  const blocks = [...read("docs/embedding.md").matchAll(/```html\n(.*?)```/gs)];
  expect(blocks).toHaveLength(3);
  for (const [, html] of blocks) {
    const logged = html.includes("console.log") && page.waitForEvent("console");
    await host(html.replaceAll("https://example.com/snake/", site.url));
    await expect(page.frameLocator("iframe").locator("canvas")).toBeVisible();
    if (logged) expect((await logged).text()).toMatch(/^(Length|Screen)/);
  }
});
