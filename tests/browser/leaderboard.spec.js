// Leaderboards from links alone, and in groups on the real server.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, stopClock } from "../../scripts/lib/browser.mjs";
import { expect, Game, watchErrors } from "./support/game.js";
import { test as base } from "./support/host.js";
import { playWell, wonRun } from "./support/library.js";
import { startServer } from "./support/rooms.js";

const DAILY = "?mode=daily&day=2026-12-01";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "crosstail-"));
    const server = await startServer("--database", join(home, "groups.db"));
    await use(server);
    server.close();
    rmSync(home, { recursive: true, maxRetries: 3 });
  },

  /** Opens the server's page for another person, with storage of their own. */
  person: async ({ browser, server, errors }, use) => {
    const contexts = [];
    await use(async (address) => {
      const viewport = { width: 360, height: 560 };
      contexts.push(await browser.newContext({ viewport, reducedMotion: "reduce" }));
      const game = new Game(await contexts.at(-1).newPage(), server.url);
      watchErrors(game.page, errors);
      return game.open(address);
    });
    for (const context of contexts) await context.close();
  },
});

async function joinAs(place, name) {
  await place.getByRole("textbox", { name: "Your name" }).fill(name);
  await place.getByRole("button", { name: "Join", exact: true }).click();
}

const namesOn = (place) => place.locator(".ranking li > span");

test("three people's daily meets in a group, though one is offline at first", async ({
  person,
  errors,
}) => {
  const ann = await person(DAILY);
  await ann.menu("Play with friends", "Leaderboards", "Make a group");
  await joinAs(ann.page, "Ann");
  const { hash } = new URL(await ann.page.getByRole("textbox", { name: "Link" }).inputValue());
  const [bo, cy] = [await person(DAILY + hash), await person(DAILY + hash)];
  await joinAs(bo.page, "Bo");
  await joinAs(cy.page, "Cy");
  await cy.page.context().setOffline(true);

  for (const [game, standing] of [
    [cy, "Will be posted later"],
    [bo, "Our group Rank 1"],
    [ann, "Our group Rank 2"],
  ]) {
    await game.button("Close").click();
    await playWell(game);
    await expect(game.page.locator(".standing")).toContainText(standing);
  }
  await cy.page.context().setOffline(false);
  await expect(cy.page.locator(".standing")).toContainText("Rank 3");
  expect(errors.splice(0).filter((error) => !error.includes("DISCONNECTED"))).toEqual([]);

  await ann.button("Rank 2").click();
  await expect(namesOn(ann.page)).toHaveText(["Bo", "Ann", "Cy"]);
  await ann.button("Race this run").click();
  await expect(ann.page.locator(".briefing")).toContainText("Cy");
});

test("a pasted chat fills the boards where there is no server", async ({ game, page }) => {
  const link = (name, seed) =>
    `${game.url}#race=${wonRun({ mode: "race" }, { names: [name], seed })}`;
  await game.open();
  await game.menu("Play with friends", "Leaderboards");
  await expect(game.button("Make a group")).toHaveCount(0);
  await page
    .getByRole("textbox")
    .fill(
      `Ann: ${link("<b>Ann</b>", 1)}!\nBo: ${link("Bo", 2).slice(0, -9)}\nCy: ${link("Cy", 1)}`,
    );
  await game.button("Add links").click();
  await expect(page.locator(".chat-report")).toContainText(/2 of 3.*line 2 is damaged.*Bo:/);
  await game.button("Race").click();
  await expect(namesOn(page)).toHaveText(["<b>Ann</b>", "Cy"]);
  await game.button("Watch this run").click();
  expect(await game.screen()).toBe("replay");
});

test("a locked frame has a leaderboard, and its owner removes a rude name", async ({
  person,
  page,
  host,
  server,
  errors,
}) => {
  const owner = await person("?mode=solo");
  await owner.follow("page-more", "page-embed", "onlyThis", "addBoard", "asElement");
  const snippet = owner.page.getByRole("textbox", { name: "Snippet" });
  await expect(snippet).toHaveValue(/group="\w{12}"/);
  const html = await snippet.inputValue();

  await page.addInitScript(stopClock);
  await host(html);
  const frame = page.frameLocator("iframe");
  const crash = async () => {
    await page.locator("crosstail-game").evaluate((game) => game.start());
    await page.frames()[1].evaluate(() => window.advance(6000));
  };
  await crash();
  await frame.getByRole("button", { name: "Get on the leaderboard" }).click();
  await joinAs(frame, "<i>Rude");
  await expect(namesOn(frame)).toHaveText(["<i>Rude"]);

  const reader = await owner.page.context().newPage();
  const example = readFileSync(`${ROOT}examples/leaderboard.html`);
  await reader.route(/example\.html/, (route) =>
    route.fulfill({ body: example, contentType: "text/html" }),
  );
  await reader.goto(
    `${server.url}example.html?server=${server.url}&group=${html.match(/group="(\w+)/)[1]}`,
  );
  await expect(reader.getByRole("listitem")).toHaveText(/^<i>Rude \d+$/);
  await reader.close();

  await owner.button("Close").click();
  await owner.follow("page-friends", "page-leaderboards");
  await owner.button(/^Solo You have not joined/).click();
  await owner.button(/^Solo Players: 1/).click();
  await owner.button("Remove this player").click();
  await expect(owner.page.getByText("They cannot post again")).toBeVisible();
  await owner.button("Remove this player").click();
  await expect(owner.page.getByText("Nobody is on the board yet")).toBeVisible();

  await crash();
  await frame.getByRole("button", { name: "Not posted" }).click();
  await expect(frame.getByText("owner has removed you")).toBeVisible();
  expect(errors.splice(0).filter((error) => !error.includes("403"))).toEqual([]);
});
