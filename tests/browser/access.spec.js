import { expect } from "./support/game.js";
import { call, frame, test } from "./support/host.js";
import { playWell } from "./support/library.js";

/** Where level 1's path turns, and to which side. */
const CORNERS = {
  "20,2": "Right",
  "20,6": "Right",
  "2,6": "Left",
  "2,10": "Left",
  "20,10": "Right",
  "20,14": "Right",
};

/** Plays level 1, with a press at each corner. */
async function clearLevel(game, pressFor) {
  await game.press(pressFor("Left"));
  await game.ticks(1);
  for (const [corner, side] of Object.entries(CORNERS)) {
    const [[x, y], [toX, toY]] = [(await game.snake()).cells[0], corner.split(",")];
    await game.ticks(Math.abs(toX - x) + Math.abs(toY - y));
    await game.press(pressFor(side));
  }
  await game.ticks(30);
  expect(await game.state()).toMatchObject({ outcome: "won", eased: false });
  await game.advance(1000);
}

test("two keys clear level 1, and go on to the next", async ({ game, page }) => {
  await game.remember({ steering: "turns" });
  await game.open("?level=1");
  await clearLevel(game, (side) => `Arrow${side}`);
  await game.press("ArrowLeft");
  await expect(game.button("Next level")).toBeFocused();
  await game.press("ArrowRight");
  await expect(page.getByText("Level 2").first()).toBeVisible();
});

test("one switch clears level 1, and chooses a button when it comes round", async ({ game }) => {
  await game.remember({ steering: "switch" });
  await game.open("?level=1");
  await clearLevel(game, () => "Space");
  await expect(game.button("Play again")).toBeFocused({ timeout: 10_000 });
  await game.press("Space");
  expect(await game.state()).toMatchObject({ screen: "ready", tick: 0, mode: "campaign" });
});

test("level 1 is cleared from the spoken text alone", async ({ game, page }) => {
  await game.remember({ steering: "turns", pace: "press" });
  await game.open("?level=1");
  const spoken = page.locator("#stage .unseen[role=status]");
  await expect(spoken).toContainText("Bean: 3 ahead. The way is straight on. Ahead: wall in 21.");
  for (
    let text = await spoken.textContent();
    text.includes("The way");
    text = await spoken.textContent()
  ) {
    const [, way] = text.match(/The way is (?:to the )?(\w+)/);
    await game.press({ straight: "ArrowUp", left: "ArrowLeft", right: "ArrowRight" }[way]);
    await game.advance(20);
  }
  expect(await game.state()).toMatchObject({ outcome: "won", eased: true });
});

test("the lesson is read in place of the board that it covers", async ({ game, page }) => {
  await game.remember({ pace: "press" });
  await game.open("?mode=duel");
  await expect(page.locator("#stage .unseen[role=status]")).toHaveText(/^Eat your bean.*loses.$/);
});

test("two keys get past a text field, and set a slider", async ({ game, page }) => {
  await game.remember({ steering: "turns", rounds: 8 });
  await game.open();
  await game.menu(/^More games/, /^Open a replay/);
  await expect(page.locator("dialog button:focus")).toHaveCount(1);
  await game.reload();
  await game.menu(/^Settings/);
  const slider = page.getByRole("slider").last();
  await slider.focus();
  await game.press("ArrowLeft");
  await expect(slider).not.toBeFocused();
  await slider.focus();
  for (const rounds of [9, 1]) {
    await game.press("ArrowRight");
    expect((await game.stored()).settings.rounds).toBe(rounds);
  }
});

test("the halves of the screen and the pad work a card and the menu", async ({ game, page }) => {
  await game.remember({ steering: "turns", pad: "on" });
  await game.open("?level=1");
  const { width } = page.viewportSize();
  const [left, right] = [4, width - 4].map((x) => () => page.mouse.click(x, 200));
  await page.mouse.move(4, 200);
  await page.mouse.down();
  await expect(game.button(/^Resume/)).toBeVisible();
  await page.mouse.up();
  for (const name of [/^Resume/, /^Restart/, /^Autopilot/, /^Menu/]) {
    await (name.test("Restart") ? page.locator(".pad button").nth(1).click() : left());
    await expect(page.locator(".paused").getByRole("button", { name })).toBeFocused();
  }
  await right();
  await expect(page.locator("dialog button:focus")).toHaveCount(1);
  await game.button(/^Campaign/).focus();
  await page.mouse.click(4, 200);
  await expect(game.button(/^Campaign/)).not.toBeFocused();
  await expect(page.locator("dialog button:focus")).toHaveCount(1);
});

test("one switch chooses as it goes down, and takes the snake back", async ({ game, page }) => {
  await game.remember({ steering: "switch" });
  await game.open("?mode=classic");
  await game.press("Space");
  await game.press("KeyQ");
  await game.press("Space");
  await page.locator(".paused").getByRole("button", { name: "Take over" }).focus();
  await page.keyboard.down("Space");
  await expect(game.button(/^Take over/)).toHaveCount(0);
  await expect(page.locator(".count")).toBeVisible();
});

test("a helper's scroll is not the switch, and the highlight follows it", async ({
  game,
  page,
}) => {
  await game.remember({ steering: "switch" });
  await game.open();
  await game.press("KeyE");
  await game.button(/^Settings/).press("Enter");
  await page.locator(".page").hover({ position: { x: 1, y: 100 } });
  await page.mouse.down();
  await game.button("Close").focus();
  await page.locator(".page").evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await expect(page.locator(".page :focus")).toBeInViewport();
  await page.evaluate(() => addEventListener("click", (it) => (window.pressed = it.target)));
  await page.mouse.up();
  expect(await page.evaluate(() => window.pressed)).toBeUndefined();
  // Sliding off a button takes the press back, as it does anywhere.
  await game.button("Import").hover();
  await page.mouse.down();
  await page.waitForTimeout(1200);
  await page.mouse.move(0, 0);
  await page.mouse.up();
  expect(await page.evaluate(() => window.pressed?.tagName)).not.toBe("BUTTON");
  const chooser = page.waitForEvent("filechooser");
  await game.button("Import").click({ delay: 1200 });
  await chooser;
});

test("a low screen has no briefing beneath a result", async ({ game, page }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  await game.open("?level=1");
  const board = () => page.locator("#stage canvas").first().boundingBox();
  const before = await board();
  await game.press("ArrowUp");
  await game.ticks(5);
  await expect(page.locator(".result")).toBeVisible();
  await expect(page.locator(".briefing")).toBeHidden();
  expect(await board()).toEqual(before);
});

test("one switch in a frame leaves its host the keyboard", async ({ page, site, host }) => {
  await page.clock.install();
  await host(`<input>${frame(`${site.url}?mode=classic`)}`);
  const guest = page.frameLocator("iframe");
  for (const name of ["Menu", "Settings", "One switch"])
    await guest.getByRole("button", { name }).last().click();
  await page.locator("input").focus();
  await call(page, "ping");
  await page.clock.runFor(4000);
  await expect(page.locator("input")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("any tap is the one switch, and a helper holds a button", async ({ game, page }) => {
    await game.remember({ steering: "switch" });
    await game.open();
    await game.menu();
    await game.button(/^Settings/).focus();
    await game.button(/^Campaign/).tap();
    await expect(page.locator("dialog h2")).toHaveText("Settings");
    await game.button("Four directions").click({ delay: 1200 });
    await expect(game.button("Four directions")).toHaveAttribute("aria-pressed", "true");
  });

  test("a rival's defeat fits its card, and is read with its rounds and hat", async ({
    game,
    page,
  }) => {
    await game.remember({ lesson: "off", rounds: 2 });
    await game.open();
    await game.follow("page-ladder");
    await page.locator(".next").click();
    do {
      await game.press("Enter");
      await playWell(game);
      await game.advance(1000);
    } while (!(await page.locator(".prize.won").count()));
    const spoken = page.locator("#stage .unseen[role=status]");
    await expect(spoken).toHaveText(/You: .* rounds 2\..*New hat: Chef/);
    expect(await page.locator(".result").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(
      0,
    );
  });
});
