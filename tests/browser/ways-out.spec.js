// No slip of a key may cost a match, and every screen has a way back.

import { expect, test } from "./support/game.js";

async function loseRound(game) {
  await game.open();
  await game.ask("start", { mode: "duel", seed: 1 });
  await game.press("KeyA", "ArrowLeft");
  await game.advance(2000);
}

test("E and then Enter between rounds keeps the match", async ({ game, page }) => {
  await loseRound(game);
  await game.press("KeyE", "Enter");
  expect(await game.screen()).toBe("over");
  await expect(page.locator("#bar .won")).toHaveCount(1);
});

test("Escape closes a replay that runs", async ({ game }) => {
  await loseRound(game);
  await game.button("Replay").click();
  expect(await game.screen()).toBe("replay");
  await game.press("Escape");
  expect(await game.screen()).toBe("over");
});

test("the browser's Back button closes a replay", async ({ game, page }) => {
  await loseRound(game);
  await page.evaluate((text) => location.assign(`#replay=${text}`), await game.ask("replay"));
  await expect.poll(game.screen).toBe("replay");
  await page.goBack();
  await expect.poll(game.screen).toBe("over");
});

test("going back in the menu returns to the button that was pressed", async ({ game, page }) => {
  await game.open();
  await game.menu("More games", "Best scores");
  await game.press("Escape");
  await expect(page.locator(":focus")).toContainText("Best scores");
});

test("restoring the defaults can be undone", async ({ game }) => {
  await game.remember({ name: "Kit", grid: "on" });
  await game.open();
  await game.menu("Settings", "Restore defaults", "Undo");
  expect((await game.stored()).settings).toEqual({ name: "Kit", grid: "on" });
});

test("a game that is left for another waits in the menu", async ({ game }) => {
  await loseRound(game);
  await game.press("KeyE", "Digit1");
  await game.reload();
  await game.menu(/^Continue: Long duel · 0–1/);
  expect((await game.state()).match.wins).toEqual([0, 1]);
});

test("a failure inside a frame is said, and the game comes back", async ({
  game,
  page,
  errors,
}) => {
  await game.open("?mode=invincible&speed=100");
  await game.press("KeyA");
  await game.ticks(25);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error("no more paint");
    };
  });
  await game.advance(300);
  await expect(page.getByRole("alert")).toContainText("no more paint");
  expect(errors.splice(0).join()).toContain("no more paint");
  await Promise.all([page.waitForEvent("load"), game.button("Reload").click()]);
  const { screen, tick } = await game.state();
  expect([screen, tick > 10]).toEqual(["paused", true]);
});
