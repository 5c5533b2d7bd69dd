// The ways in which an owner gets a snippet: the dialog, the manual and the examples.

import { readFileSync } from "node:fs";
import { ROOT } from "../../scripts/lib/browser.mjs";
import { expect, Game } from "./support/game.js";
import { call, test } from "./support/host.js";
import { Library } from "./support/library.js";
import { startServer } from "./support/rooms.js";

const stateOf = (page) => page.locator("crosstail-game").evaluate((game) => game.state());
const snippetOf = (page) => page.getByRole("textbox", { name: "Snippet" }).inputValue();

test("the dialog's frame gives the game on show", async ({ game, page, host }) => {
  await game.open("?mode=duel&width=14&pilots=human,careful&theme=light", { live: true });
  await game.menu("More games", "Embed");
  await expect(page.frameLocator("dialog iframe").getByText("Click to play")).toBeVisible();
  await host(await snippetOf(page));
  expect(await call(page, "state")).toMatchObject({
    width: 14,
    snakes: [{}, { pilot: "careful" }],
  });
  await expect(page.locator("iframe")).toHaveAttribute(
    "allow",
    "fullscreen *; gamepad *; clipboard-write *; screen-wake-lock *",
  );
});

test("the dialog's choices reach its preview and its element", async ({ game, page, host }) => {
  await game.open("?mode=blitz&names=%22A%2CB%22,%3Cb%3E&title=T", { live: true });
  await game.menu("More games", "Embed");
  await page.getByLabel("Background", { exact: true }).fill("#123456");
  await page.getByLabel("Controls, in hex").pressSequentially("ffd43b");
  await game.button("Only this game").click();
  await page.getByRole("slider", { name: "Rounds to win" }).press("End");
  await game.button("Element").click();
  await expect
    .poll(() => snippetOf(page))
    .toContain('mode="blitz" rounds="9" menu="off" accent="ffd43b" background="123456"');
  const expectDressed = async () => {
    const guest = page.frameLocator("iframe");
    await expect(guest.getByText("Click to play")).toBeVisible();
    await expect(guest.locator("html")).toHaveCSS("background-color", "rgb(18, 52, 86)");
    await expect(guest.getByRole("button", { name: "Menu" })).toHaveCount(0);
  };
  await expectDressed();
  await host(await snippetOf(page));
  await expectDressed();
  expect(await stateOf(page)).toMatchObject({ mode: "blitz", match: { rounds: 9 } });
  const replay = await page.locator("crosstail-game").evaluate((game) => game.replay());
  expect(Library.from_replay(replay).options()).toMatchObject({
    names: ['"A,B"', "<b>"],
    title: "T",
  });
});

for (const form of ["Frame", "Element"]) {
  test(`a dark host shows through the dialog's ${form}`, async ({ game, page, host }) => {
    await game.open("?mode=solo&background=none", { live: true });
    await game.menu("More games", "Embed", form);
    await host(`<body style="margin:0;background:teal"><style>:root { color-scheme: dark }</style>
      ${await snippetOf(page)}`);
    await expect(page.frameLocator("iframe").getByText("Click to play")).toBeVisible();
    const pixel = (x) => page.screenshot({ clip: { x, y: 1, width: 1, height: 1 } });
    expect(await pixel(1), "inside the frame and beside it").toEqual(await pixel(700));
  });
}

test("at a loopback address, the snippet has the server's public one, or says that it is private", async ({
  game,
  page,
}) => {
  const server = await startServer("--public-url", "https://snake.example/play/");
  await new Game(page, server.url).open("?mode=classic");
  await game.menu("More games", "Embed");
  expect(await snippetOf(page)).toContain('src="https://snake.example/play/?mode=classic"');
  await game.open();
  server.close();
  await game.menu("More games", "Embed");
  await expect(page.getByText("works only on this computer")).toBeVisible();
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

test.describe("the manual's snippet", () => {
  const manual = readFileSync(`${ROOT}docs/embedding.md`, "utf8");
  const sections = manual.split("\n## ").filter((text) => text.includes("```html"));
  const logs = (pattern) => (page) =>
    expect
      .poll(async () => (await page.consoleMessages()).map((it) => it.text()).join())
      .toMatch(pattern);

  /** What each section's snippet must do. */
  const CHECKS = {
    "Put the game on a page": (_, guest) => expect(guest.getByText("Click to play")).toBeVisible(),
    async "Show one game, in your colours"(page, guest) {
      expect(await stateOf(page)).toMatchObject({
        match: { rounds: 2 },
        snakes: [{}, { pilot: "rival3" }],
      });
      await expect(guest.locator("html")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
      await expect(guest.getByRole("button", { name: "Menu" })).toHaveCount(0);
    },
    async "Show the score"(page, guest) {
      await expect(guest.getByText("Click to play")).toBeVisible();
      await page.locator("crosstail-game").click();
      await expect(guest.getByText("Press a direction")).toBeVisible();
      await page.keyboard.press("ArrowLeft");
      await expect(page.locator("output")).toHaveText(/^\d+$/);
      await page
        .locator("crosstail-game")
        .evaluate((game) => game.start({ mode: "race", speed: 20 }));
      await expect.poll(async () => (await stateOf(page)).screen).toBe("over");
      await expect(page.locator("output")).toHaveText(/^\d+$/);
    },
    "The element": logs(/^Length/),
    Messages: logs(/^Screen ready/),
  };

  for (const section of sections) {
    const [title] = section.split("\n");
    test(`under "${title}" runs`, async ({ page, site, host }) => {
      const [, html] = section.match(/```html\n(.*?)```/s);
      await host(html.replaceAll("https://example.com/snake/", site.url));
      const guest = page.frameLocator("iframe");
      await CHECKS[title](page, guest);
      await expect(guest.locator(".notices > *")).toHaveCount(0);
    });
  }
});
