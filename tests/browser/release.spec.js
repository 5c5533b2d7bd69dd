import { readdirSync, readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/browser.mjs";
import { expect, Game, test } from "./support/game.js";

const FILE = new URL("../../dist/index.html", import.meta.url);
const PAGE = readFileSync(FILE, "utf8");
const WORKER = readFileSync(new URL("crosstail-sw.js", FILE), "utf8");

async function playsSolo(game) {
  await game.press("KeyA");
  await game.ticks(2);
  expect(await game.state()).toMatchObject({ screen: "playing", tick: 2 });
}

test("the one file plays from the disk", async ({ page }) => {
  await playsSolo(await new Game(page, FILE.href).open());
});

test("it plays alone on a sub-path, and asks for nothing else", async ({ page }) => {
  const site = await serve("docs", { "/games/snake.html": { body: PAGE } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await playsSolo(await new Game(page, site.url).open("games/snake.html"));
  expect(requests).toEqual([`${site.url}games/snake.html`]);
  site.close();
});

test("its policy stops any other script", async ({ game, page, errors }) => {
  await game.open();
  await page.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.body.append(script);
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(errors.splice(0).join()).toContain("Content Security Policy");
});

test("without WebAssembly it says so", async ({ page, site, errors }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("This game needs WebAssembly")).toBeVisible();
  await expect.poll(() => errors.length).toBe(1);
  errors.pop();
});

for (const [browser, age] of Object.entries({
  "Safari 16.3": () => delete window.DecompressionStream,
  "Firefox 114": () => delete Array.prototype.toSorted,
  "Chrome 110": () => Object.assign(CSS, { supports: () => false }),
})) {
  test(`a browser like ${browser} is told in both languages which will do`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(age);
    await page.goto(site.url);
    for (const language of ["en", "zh"]) {
      const message = page.getByRole("alert").locator(`[lang=${language}]`);
      await expect(message).toContainText("Safari 16.4, Chrome 111, Firefox 115");
      await expect(message).toBeVisible();
    }
  });
}

test("its icon has an address that a validator takes", () => {
  expect(PAGE.match(/<link rel="icon" href="(.*?)"/)[1]).toMatch(/^data:[^<> #]+$/);
});

test("a link to it has a picture, of the size that it states", async ({ game, page }) => {
  await game.open();
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("description")).toContain("Snake");
  const size = await page.evaluate(
    async (address) => {
      const picture = Object.assign(new Image(), { src: address.split("/").at(-1) });
      await picture.decode();
      return [`${picture.width}`, `${picture.height}`];
    },
    await tag("image"),
  );
  expect(size).toEqual([await tag("image:width"), await tag("image:height")]);
});

/** The release's files under `folder`, as `serve` takes them. */
const siteAt = (folder) =>
  Object.fromEntries(
    readdirSync(new URL(".", FILE)).map((name) => [
      folder + name,
      { body: readFileSync(new URL(name, FILE)) },
    ]),
  );

const redirect = (location) => ({ status: 301, headers: { location }, body: "" });

const installedScopes = (page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => new URL(scope).pathname),
  );

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it plays offline after one visit, and a new release waits for the next", async ({
    page,
    errors,
  }) => {
    const site = await serve("dist");
    const game = await new Game(page, site.url).open();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    const session = await page.context().newCDPSession(page);
    await expect(page.locator("[rel=manifest]")).toHaveCount(1);
    const manifest = await session.send("Page.getAppManifest");
    expect([manifest.errors, JSON.parse(manifest.data).display]).toEqual([[], "standalone"]);

    await game.reload();
    await playsSolo(game);
    site.extra["/index.html"] = { body: PAGE.replace("<title>Crosstail", "<title>Next") };
    site.extra["/crosstail-sw.js"] = { body: `// Next\n${WORKER}` };
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await game.ticks(1);
    expect([await page.title(), await game.screen()]).toEqual(["Crosstail", "playing"]);
    await game.reload();
    expect([await page.title(), (await game.state()).tick]).toEqual(["Next", 3]);

    site.close();
    await game.open("index.html?mode=classic");
    await playsSolo(game);
    expect(await page.title()).toBe("Next");

    // The workshop was never visited, so it has no offline copy to go to.
    await game.follow("page-more", "workshop");
    await expect(page.getByText("The server cannot be reached.")).toBeVisible();
    expect(errors.splice(0)).toEqual([expect.stringContaining("CONNECTION_REFUSED")]);
  });

  test("a returning visitor follows the host's redirect", async ({ page }) => {
    const site = await serve("docs", { ...siteAt("/snake/"), ...siteAt("/games/snake/") });
    const game = await new Game(page, site.url).open("snake/");
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    site.extra["/snake/index.html"] = redirect("/games/snake/");
    for (const _visit of [1, 2]) {
      await game.open("snake/");
      expect(page.url()).toBe(`${site.url}games/snake/`);
    }
    await playsSolo(game);
    site.close();
  });

  for (const [name, scopes] of [
    ["snake.html", ["/", "/snake.html"]],
    ["index.html", ["/"]],
  ]) {
    test(`as ${name}, it leaves the worker of its folder's app in place`, async ({ page }) => {
      const site = await serve("docs", {
        ...siteAt("/"),
        "/snake.html": { body: PAGE },
        "/app.html": { body: "<script>navigator.serviceWorker.register('app.js')</script>" },
        "/app.js": { body: "" },
        "/favicon.ico": { body: "" },
      });
      const ready = () =>
        page.evaluate(async () => (await navigator.serviceWorker.ready).active.scriptURL);
      await page.goto(`${site.url}app.html`);
      await ready();
      const game = await new Game(page, site.url).open(name);
      await playsSolo(game);
      await expect.poll(async () => (await installedScopes(page)).toSorted()).toEqual(scopes);
      await page.goto(`${site.url}app.html`);
      expect(await ready()).toBe(`${site.url}app.js`);
      if (name === "snake.html") {
        await game.open(name);
        await expect.poll(ready).toBe(`${site.url}crosstail-sw.js`);
        site.close();
        await game.reload();
        expect(await game.screen()).toBe("paused");
      }
      site.close();
    });
  }

  test("the one file leaves another app's worker and manifest alone", async ({ page, errors }) => {
    const site = await serve("docs", {
      "/index.html": { body: PAGE },
      "/sw.js": { body: "// Another app's" },
      "/manifest.webmanifest": { body: '{ "name": "Another app" }' },
    });
    await playsSolo(await new Game(page, site.url).open());
    await expect.poll(() => errors.join(), "it has looked for its own").toContain("404");
    errors.length = 0;
    expect(await installedScopes(page)).toEqual([]);
    await expect(page.locator("[rel=manifest]")).toHaveCount(0);
    site.close();
  });
});
