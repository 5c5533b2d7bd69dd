import { BEAN_AHEAD, expect, row, test } from "./support/game.js";

const COUNTDOWN = 2000;

test("a first visit waits for a direction, and one key plays again", async ({ game, page }) => {
  await game.open();
  await game.advance(2000);
  expect(await game.state()).toMatchObject({ screen: "ready", tick: 0, width: 20, height: 16 });
  await expect(page.getByText("Press a direction to start")).toBeVisible();

  await game.press("ArrowLeft");
  await game.ticks(11);
  expect(await game.state()).toMatchObject({ screen: "over", outcome: "lost" });
  await expect(page.locator(".result")).toContainText("You hit the wall.");
  await expect(page.getByRole("status")).toContainText("Game over You hit the wall.");
  await expect(page.locator(".impact")).toBeVisible();

  await game.press("Enter");
  expect(await game.screen(), "keys are ignored at first").toBe("over");
  await game.advance(400);
  await game.press("Enter");
  await game.advance(1300);
  expect(await game.state()).toMatchObject({ screen: "playing", outcome: null });
});

test("1 is classic: the snake wraps, and speeds up", async ({ game }) => {
  await game.open();
  await game.press("KeyE");
  expect(await game.screen()).toBe("menu");
  await game.press("Digit1", "KeyD");
  await game.ticks(30);
  const { snakes, ...state } = await game.state();
  expect(state).toMatchObject({ screen: "playing", width: 48, height: 32 });
  expect(state.interval).toBe(100 - snakes[0].length);
  expect(snakes[0].cells[0]).toEqual([6, 16]);
});

test("2 is invincible: the snake crosses itself", async ({ game }) => {
  await game.open();
  await game.press("KeyE", "Digit2");
  expect((await game.stored()).settings.rules).toBe("mode=invincible");
  const position = { snakes: [row(5, 12, 2)], beans: [[0, 0]] };
  for (const [mode, alive] of [
    ["invincible", true],
    ["classic", false],
  ]) {
    await game.ask("start", { mode, position });
    await game.press("KeyS", "KeyA", "KeyW");
    await game.ticks(4);
    expect((await game.snake()).alive, mode).toBe(alive);
  }
});

test("3 is a duel for two at one keyboard, first to three rounds", async ({ game, page }) => {
  await game.remember({ lesson: "off" });
  await game.open();
  await game.press("KeyE", "Digit3");
  await expect(page.locator(".tag")).toHaveText(["WASD", "↑←↓→"]);
  await game.press("Space");
  await expect(page.locator(".count")).toHaveText("3");
  for (const heading of ["Player 2 wins", "Player 2 wins", "Player 2 wins the match"]) {
    // Both head left, and the first player is nearer that wall.
    await game.press("KeyA", "ArrowLeft");
    await game.advance(COUNTDOWN);
    expect(await game.headings()).toEqual(["left", "left"]);
    await game.advance(2000);
    await expect(page.locator(".result h2")).toHaveText(heading);
    if (heading.endsWith("match")) await expect(game.button("Rematch")).toBeVisible();
    await game.press("Enter");
  }
  await expect(page.locator("#bar .won")).toHaveCount(0);
});

test("4 is two against two, each with keys of their own", async ({ game }) => {
  await game.remember({ lesson: "off" });
  await game.open();
  await game.press("KeyE", "Digit4", "KeyD", "ArrowLeft", "KeyJ", "KeyH");
  await game.advance(COUNTDOWN);
  expect(await game.headings()).toEqual(["right", "left", "left", "right"]);
  expect((await game.state()).snakes.map(({ team }) => team)).toEqual([0, 0, 1, 1]);
  await game.press("Numpad8");
  await game.ticks(1);
  expect((await game.snake(3)).heading).toBe("up");
});

test("the first duel is taught, once, and the lesson can be skipped", async ({ game, page }) => {
  await game.open("?mode=duel");
  const step = page.locator(".lesson [aria-current]");
  for (const rule of [/rival grows/, /moves your rival's bean/, /pass through/, /first to crash/]) {
    await expect(step).toHaveText(rule);
    await game.advance(2000, 30);
  }
  expect(await game.state()).toMatchObject({ screen: "ready", tick: 0 });
  await game.press("Escape");
  await expect(step).toHaveCount(0);
  await game.reload();
  await expect(page.locator(".tag")).toHaveCount(2);
  await expect(step).toHaveCount(0);
});

test("the first screen leads to a duel against a rival in one press", async ({ game, page }) => {
  await game.open();
  await game.button("Duel").click();
  await game.press("KeyA");
  await game.advance(COUNTDOWN + 2000);
  expect((await game.state()).snakes.map(({ pilot }) => pilot)).toEqual(["human", "rival1"]);
  await expect(page.locator(".result h2")).toHaveText("Noodle wins");
  await expect(page.locator(".result q")).toHaveText("Oh, is it over? Did I win?");
});

test("Q hands a lone snake to the chosen pilot, and takes it back", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.press("KeyA", "KeyQ");
  await expect(page.locator("#tray")).toContainText("Expert");
  await game.ticks(200);
  expect(await game.snake()).toMatchObject({ pilot: "expert", alive: true });
  expect((await game.snake()).eaten).toBeGreaterThan(3);
  await game.press("KeyQ");
  expect((await game.snake()).pilot).toBe("human");

  await game.menu("Settings");
  await page.getByRole("group", { name: "Autopilot" }).getByText("Careful").click();
  await game.button("Close").click();
  await game.press("KeyQ");
  expect((await game.snake()).pilot).toBe("careful");
});

test("watch starts by itself, draws its plan, fills the board and starts again", async ({
  game,
  page,
}) => {
  await game.open("?mode=watch&width=10&height=10&seed=4");
  await game.button("Path").click();
  await game.ticks(3);
  await expect(page.locator(".plan path")).toHaveAttribute("d", /^M\d+,\d+([LM]\d+,\d+)+$/);
  await expect(page.locator("#tray")).toContainText("3 steps");
  await game.button("Max").click();
  await game.advance(1000, 20);
  await expect(page.locator(".result h2")).toHaveText("Board filled!");
  await expect(page.locator("#tray")).toContainText("100% full");
  await expect.poll(game.screen).toBe("playing");
});

test("eating in a duel sends the bean to the rival, unless motion is reduced", async ({
  game,
  page,
}) => {
  const position = {
    snakes: [row(5, 4, 2), row(9, 4, 2)],
    beans: [
      [6, 5],
      [1, 1],
    ],
  };
  await game.open();
  for (const [reducedMotion, meals] of [
    ["reduce", 0],
    ["no-preference", 1],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await game.ask("start", { ...BEAN_AHEAD, mode: "duel", position });
    const count = await page.evaluate(() => {
      window.advance(300);
      return document.querySelectorAll(".meal").length;
    });
    expect(count).toBe(meals);
  }
});

test("a wrong parameter is named, and the rest of the address holds", async ({ game, page }) => {
  await game.open("?mode=duel&width=<b>5&height=10&lang=xx&utm_source=x&theme=LIGHT");
  await expect(page.getByRole("alert")).toContainText(
    "width must be a whole number from 6 to 128.",
  );
  await expect(page.getByRole("alert")).toContainText(
    "lang must be en, zh, es, pt, fr, de, ja, or ar.",
  );
  expect(await game.state()).toMatchObject({ width: 24, height: 10 });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  expect(await game.stored(), "the address is never stored").toBeNull();
});
