import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/browser.mjs";
import { expect, Game, test } from "./support/game.js";

const FILE = new URL("../../dist/index.html", import.meta.url);
const PAGE = readFileSync(FILE, "utf8");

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

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it plays offline after one visit, and a new release waits for the next", async ({
    page,
  }) => {
    const site = await serve("dist");
    const game = await new Game(page, site.url).open();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    const session = await page.context().newCDPSession(page);
    await expect(page.locator("[rel=manifest]")).toHaveCount(1);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);

    await game.reload();
    await playsSolo(game);
    site.extra["/index.html"] = { body: PAGE.replace("<title>Crosstail", "<title>Next") };
    site.extra["/sw.js"] = { body: `// Next\n${readFileSync(new URL("sw.js", FILE))}` };
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await game.ticks(1);
    expect([await page.title(), await game.screen()]).toEqual(["Crosstail", "playing"]);
    await game.reload();
    expect([await page.title(), (await game.state()).tick]).toEqual(["Next", 3]);

    site.close();
    await game.open("index.html?mode=classic");
    await playsSolo(game);
    expect(await page.title()).toBe("Next");
  });
});
