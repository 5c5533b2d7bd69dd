import { expect, row, test } from "./support/game.js";

const HEADING_RIGHT = {
  mode: "classic",
  speed: 100,
  position: { snakes: [row(5, 8, 4)], beans: [[0, 0]] },
};

const send = (page, init) =>
  page.evaluate((init) => {
    const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
    return !document.body.dispatchEvent(event);
  }, init);

test.beforeEach(async ({ game }) => {
  await game.open();
  await game.ask("start", HEADING_RIGHT);
});

test("Shift and Caps Lock change nothing", async ({ game }) => {
  await game.press("CapsLock", "Shift+KeyW");
  await game.ticks(2);
  const { alive, cells } = await game.snake();
  expect([alive, cells[0]]).toEqual([true, [8, 3]]);
});

test("a held key never delays the next turn", async ({ game, page }) => {
  for (const key of ["KeyS", "KeyS", "KeyA", "KeyS", "KeyA", "KeyS"]) await page.keyboard.down(key);
  await game.ticks(2);
  await game.press("KeyW");
  await game.ticks(1);
  expect((await game.snake()).heading).toBe("up");
});

test("keys steer by their place, on AZERTY and under an input method", async ({ game, page }) => {
  await send(page, { code: "KeyW", key: "z" });
  await send(page, { code: "KeyA", key: "Process", keyCode: 229, isComposing: true });
  await game.ticks(2);
  expect((await game.snake()).cells[0]).toEqual([7, 4]);
});

test("hints show the letters of the player's keyboard", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ["KeyW", "z"],
        ["KeyA", "q"],
      ]);
  });
  await game.open("?mode=duel");
  await expect(page.locator(".tag").first()).toHaveText("ZQSD");
});

test("the browser keeps its shortcuts", async ({ game, page }) => {
  for (const init of [
    { code: "KeyW", ctrlKey: true },
    { code: "KeyR", ctrlKey: true },
    { code: "KeyS", metaKey: true },
    { code: "ArrowLeft", altKey: true },
    { code: "Tab" },
  ]) {
    expect(await send(page, init), init.code).toBe(false);
  }
  await game.ticks(1);
  expect((await game.snake()).heading).toBe("right");
});

test("Space, P and Escape pause, mark the head, and resume on a countdown", async ({
  game,
  page,
}) => {
  for (const key of ["Space", "KeyP", "Escape"]) {
    await game.ticks(1);
    await game.press(key);
    expect(await game.screen()).toBe("paused");
    await expect(page.locator(".ring.heading")).toBeVisible();
    await game.press(key);
    expect(await game.screen()).toBe("ready");
    await game.advance(1300);
    expect(await game.screen()).toBe("playing");
  }
});

test("Space pauses after a click on another button", async ({ game }) => {
  await game.button("Mute").click();
  await game.press("Space");
  expect(await game.screen()).toBe("paused");
  await expect(game.button("Unmute")).toBeVisible();
});

test("the whole menu works by keyboard, with a visible focus", async ({ game, page }) => {
  await game.press("KeyE", "ArrowDown", "ArrowRight");
  const focused = page.locator(":focus-visible");
  await expect(focused).toContainText("Duel ladder");
  await expect(focused).toHaveCSS("outline-style", "solid");
  await game.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft", "Enter");
  await game.press("ArrowRight", "ArrowDown", "ArrowDown", "Enter", "Tab", "Space");
  await expect(focused).toHaveText("2");
  await expect(focused).toHaveAttribute("aria-pressed", "true");
  await game.press("Escape", "Escape", "Escape");
  expect(await game.screen()).toBe("paused");
});

test("the arrows pass every field of a long page before its pinned buttons", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 600 });
  await game.open();
  await game.follow("page-more", "custom");
  const [field, pinned] = [page.locator(".field:focus-within"), page.locator("dialog > .row")];
  const fields = new Set();
  while (!(await game.button("Play").evaluate((play) => play.matches(":focus")))) {
    for (const words of await field.allInnerTexts()) fields.add(words);
    await game.press("ArrowDown");
  }
  expect([...fields]).toEqual(await page.locator(".field").allInnerTexts());
  while ((await pinned.locator(":focus").count()) === 0) {
    for (const words of await field.allInnerTexts()) fields.delete(words);
    await game.press("ArrowUp");
  }
  expect([...fields]).toEqual([]);
});

test("a key can be remapped, and a clash is pointed out", async ({ game, page }) => {
  await game.menu("Settings", "Keys and colours", "Player 1: Up");
  await game.press("KeyM");
  await expect(page.getByText("The key M has another use too.")).toBeVisible();
  await game.button("Player 1: Up").click();
  await game.press("KeyZ");
  await expect(page.locator(".warning")).toHaveCount(0);
  await game.reload();
  await game.ask("start", HEADING_RIGHT);
  await game.press("KeyW", "KeyA", "KeyZ");
  await game.ticks(2);
  expect((await game.snake()).cells[0]).toEqual([8, 3]);
});

test("the start card shows the keys that the player has chosen", async ({ game, page }) => {
  await game.menu("Settings", "Keys and colours", "Player 1: Up");
  await game.press("Tab");
  await expect(page.getByText("That key cannot steer.")).toBeVisible();
  await game.press("KeyZ");
  await game.open("?mode=solo");
  await expect(page.locator(".how .cluster")).toHaveText("ZASD");
});
