import { expect, test } from "./support/game.js";

const CLASSIC = { mode: "invincible", speed: 100, seed: 1 };
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const pendingFrames = (page) => page.evaluate(() => window.pendingFrames());

async function start(game, options) {
  await game.open();
  await game.ask("start", { ...CLASSIC, ...options });
  await game.advance(0);
}

for (const [name, lookAway] of Object.entries({
  "losing the focus": () => dispatchEvent(new Event("blur")),
  "a hidden tab": () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
})) {
  test(`${name} pauses a human's game, and not a pilot's`, async ({ game, page }) => {
    for (const [pilot, screen] of [
      ["human", "paused"],
      ["greedy", "playing"],
    ]) {
      await start(game, { pilots: [pilot] });
      await page.evaluate(lookAway);
      expect(await game.screen()).toBe(screen);
    }
  });
}

test("a key shows in the next frame, before the snake has moved", async ({ game, page }) => {
  await start(game);
  await game.advance(150);
  const before = await picture(page);
  await game.advance(0);
  expect(await picture(page)).toBe(before);
  await game.press("KeyA");
  await game.advance(0);
  expect(await picture(page)).not.toBe(before);
  expect((await game.snake()).heading).toBe("down");
});

test("nothing runs while a game waits, is paused, is over or is in the menu", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.timers = 0;
    for (const name of ["setTimeout", "setInterval"]) {
      const original = window[name];
      window[name] = (...parts) => ++window.timers && original(...parts);
    }
    // One interval watches the download, and ends with it.
    const clear = clearInterval;
    window.clearInterval = (id) => void (id && window.timers--) || clear(id);
  });
  await game.open();
  for (const [keys, time, screen] of [
    [[], 0, "ready"],
    [["KeyA", "KeyP"], 0, "paused"],
    [["KeyE"], 0, "menu"],
    [["Enter"], 5000, "over"],
  ]) {
    await game.press(...keys);
    expect(await game.advance(time).then(game.screen)).toBe(screen);
    await game.advance(0);
    expect(await pendingFrames(page), screen).toBe(0);
  }
  expect(await page.evaluate(() => window.timers)).toBe(0);
});

test("the game runs on the browser's own frames", async ({ game }) => {
  await game.open("?speed=20", { live: true });
  await game.press("KeyA");
  await expect.poll(async () => (await game.state()).tick).toBeGreaterThan(2);
});

test("a frame with no tick and no input writes nothing to the DOM", async ({ game, page }) => {
  await start(game, { mode: "race", speed: 1000 });
  await game.advance(1100);
  const changes = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document, all);
    window.advance(800);
    const between = observer.takeRecords().length;
    window.advance(200);
    return [between, observer.takeRecords().length > 0];
  });
  expect(changes).toEqual([0, true]);
});
