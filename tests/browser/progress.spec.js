// The campaign, races, challenges, the daily and the ladder, each across a reload.

import { BEAN_AHEAD, expect, Game, test } from "./support/game.js";
import { playWell } from "./support/library.js";

async function playAcrossReload(game) {
  await playWell(game, 30);
  await game.reload();
  expect(await game.state()).toMatchObject({ screen: "paused", tick: 30 });
  await playWell(game);
  await game.advance(500);
}

test("a level earns a medal, which opens a further level", async ({ game, page }) => {
  await game.open();
  await game.menu("Campaign");
  await expect(page.locator(".level:enabled")).toHaveCount(3);
  await game.press("Enter");
  await expect(page.locator(".briefing")).toContainText("Level 1");
  await playAcrossReload(game);
  await expect(page.locator(".result h2")).toHaveText("Gold!");
  await expect(page.locator(".result > .stars .earned").first()).toBeVisible();
  await game.press("Enter");
  await expect(page.locator(".briefing")).toContainText("Level 2");
  await game.menu("Campaign");
  await expect(page.locator(".level:enabled")).toHaveCount(4);
});

test("a race is run again against its ghost, or on new beans", async ({ game, page }) => {
  await game.open("?mode=race");
  await playWell(game);
  const { seed, time, outcome } = await game.state();
  expect(outcome).toBe("won");

  await game.press("KeyR");
  await playWell(game, 30);
  await game.reload();
  const { ghost, snakes } = await game.state();
  expect(ghost).toEqual({ tick: 30, cells: snakes[0].cells });
  await playWell(game);
  expect(await game.state()).toMatchObject({ seed, time });
  await expect(page.locator(".splits span")).toHaveText(Array(5).fill("±0.00"));

  await game.press("KeyN");
  expect(await game.state()).toMatchObject({ screen: "ready", ghost: null });
  expect((await game.state()).seed).not.toBe(seed);
});

test("a challenge is played in a fresh browser, and answered", async ({ game, browser, site }) => {
  const linkOf = async (player, offer) => {
    await player.advance(500);
    await player.button(offer).click();
    const link = await player.page.getByRole("textbox", { name: "Link" }).inputValue();
    return link.replace(site.url, "");
  };
  await game.remember({ name: "<i>Kit" });
  await game.open("?mode=race&seed=7");
  await playWell(game, 5000, "expert");
  const challenge = await linkOf(game, "Challenge a friend");

  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  const friend = await new Game(page, site.url).open(challenge);
  await expect(page.locator(".briefing")).toContainText(
    /<i>Kit: [\d:.]+(\ss)?\. Can you beat it\?/,
  );
  await expect(page.locator(".briefing")).toContainText("You get the same beans.");
  await playAcrossReload(friend);
  await expect(page.locator(".result")).toContainText("You win! <i>Kit");
  const answer = await linkOf(friend, "Send your answer");
  await page.close();

  await game.open(answer);
  expect(await game.state()).toMatchObject({ screen: "ready", seed: 7, ghost: { tick: 0 } });
  await expect(game.page.locator(".briefing")).toContainText("Your friend: ");
});

test("one press hands a result to the system's share sheet", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await game.remember({ name: "Kit" });
  await game.open();
  await game.ask("start", BEAN_AHEAD);
  await game.advance(3000);
  await game.button("Challenge a friend").click();
  const { text, url } = await page.evaluate(() => window.shared);
  expect(text).toMatch(/Crosstail · .+\nLength \d\nCan you beat it\?/);
  expect(url).toContain(`${game.url}#race=`);
});

test("a daily that is finished after midnight is followed by the new day's", async ({
  game,
  page,
}) => {
  const setDate = (time) => page.addInitScript(`Date.now = () => ${Date.parse(time)}`);
  await setDate("2026-12-01T23:59:50Z");
  await game.open("?mode=daily");
  await expect(page.locator(".briefing")).toContainText("Dec 1, 2026");
  await setDate("2026-12-02T00:00:10Z");
  await playAcrossReload(game);
  await expect(page.locator(".result h2")).toHaveText("Gold!");
  await expect(page.locator("h1")).toContainText("Dec 1, 2026");
  await game.press("Enter");
  await expect(page.locator(".briefing")).toContainText("Dec 2, 2026");
  await game.menu("More games", "Calendar");
  await expect(game.button(/December 1, 2026 · (Bronze|Silver|Gold)/)).toBeVisible();
});

test("a daily that waits becomes the new day's at midnight, also after a sleep", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2026-12-01T23:57:00Z" });
  await game.open("?mode=daily", { live: true });
  await expect(page.locator(".briefing")).toContainText("Dec 1, 2026");
  await page.clock.runFor("03:01");
  await expect(page.locator(".briefing")).toContainText("Dec 2, 2026");
  await page.clock.setSystemTime("2026-12-03T08:00:00Z");
  await page.clock.runFor("01:01");
  await expect(page.locator(".briefing")).toContainText("Dec 3, 2026");
});

test("a day in a calendar that was opened before midnight is still that day", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-14T23:59:00Z");
  await game.open();
  await game.menu("More games", "Calendar");
  await page.clock.setFixedTime("2026-12-15T00:01:00Z");
  await game.button("December 14").click();
  await expect(page.locator(".briefing")).toContainText("Dec 14, 2026");
});

test("a match won on the ladder is recorded, and opens the next rival", async ({ game, page }) => {
  await game.remember({ lesson: "off", rounds: 2 });
  await game.open();
  await game.menu("Duel ladder");
  await expect(page.locator(".rivals button:enabled")).toHaveCount(1);
  await game.press("Enter");
  await playWell(game, 5000, "expert");
  await game.reload();
  expect((await game.state()).match.wins).toEqual([1, 0]);
  await game.advance(500);
  await game.press("Enter");
  await playWell(game, 5000, "expert");
  await expect(page.locator(".result h2")).toHaveText("You beat Noodle!");
  await game.advance(500);
  await game.press("Enter");
  await expect(page.locator(".briefing")).toContainText("You against Ziggy");
  await game.menu("Duel ladder");
  await expect(game.button("Noodle")).toContainText("Won 1, lost 0");
});
