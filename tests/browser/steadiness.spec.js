// The page never changes under the hand.

import { expect, test } from "./support/game.js";
import { swipe } from "./support/hands.js";

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test.describe("a phone", () => {
  test.use({
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });

  test("a finger that lands on a slider and scrolls changes no rule", async ({ game, page }) => {
    await game.open();
    await game.menu("More games", "Custom game");
    const slider = page.getByRole("slider", { name: "Height" });
    await slider.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [before, [x, y]] = [await slider.inputValue(), await centreOf(slider)];
    await swipe(
      page,
      [0, 20, 50, 90, 140].map((far) => [x + 40, y - far]),
    );
    await expect.poll(async () => (await centreOf(slider))[1]).toBeLessThan(y - 50);
    await expect(slider).toHaveValue(before);
    expect(await game.stored()).toBeNull();
  });

  test("a swipe that begins on the start card steers", async ({ game, page }) => {
    await game.open("?mode=race");
    const [x, y] = await centreOf(page.locator(".briefing"));
    await swipe(
      page,
      [0, 10, 30, 60].map((far) => [x - far, y]),
    );
    await game.ticks(1);
    expect(await game.headings()).toEqual(["left"]);
  });
});

for (const [width, height, pad] of [
  [330, 300, "off"],
  [390, 700, "on"],
  [740, 360, "on"],
]) {
  test(`the board keeps its room when Skip appears, at ${width}×${height}`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.remember({ pad });
    await game.open();
    await game.ask("start", {
      players: 3,
      walls: "solid",
      seed: 1,
      pilots: ["human", "careful", "careful"],
    });
    const room = () => page.locator("#stage").boundingBox();
    const before = await room();
    while ((await game.snake()).alive) await game.ticks(1);
    await expect(game.button("Skip")).toBeInViewport({ ratio: 1 });
    expect(await room()).toEqual(before);
    await game.button("Skip").click();
    await game.advance(500);
    expect(await game.screen()).toBe("over");
  });
}

test("a change to a rule keeps the scroll position and the focus", async ({ game, page }) => {
  await game.open();
  await game.menu("More games", "Custom game");
  const choice = page.getByRole("group", { name: "Rubble" }).getByText("On");
  await choice.scrollIntoViewIfNeeded();
  const scrollTop = () => page.locator(".page").evaluate((element) => element.scrollTop);
  const before = await scrollTop();
  await choice.click();
  await expect(choice).toHaveAttribute("aria-pressed", "true");
  await expect(choice).toBeFocused();
  expect([before > 0, await scrollTop()]).toEqual([true, before]);
});

test("an input method keeps its keys, and half-typed text survives an update", async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu("Settings");
  const name = page.getByRole("textbox", { name: "Your name" });
  await name.focus();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", {
    text: "she",
    selectionStart: 3,
    selectionEnd: 3,
  });
  for (const code of ["ArrowDown", "Escape", "Enter"]) {
    await name.dispatchEvent("keydown", { code, key: "Process", isComposing: true });
  }
  await page.emulateMedia({ colorScheme: "light" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await session.send("Input.insertText", { text: "蛇" });
  await expect(name).toBeFocused();
  await expect(name).toHaveValue("蛇");
  expect((await game.stored()).settings.name).toBe("蛇");
});
