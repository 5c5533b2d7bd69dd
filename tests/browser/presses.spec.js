// Presses that are early, doubled, held or interrupted.

import { placeOf, rowsOf } from "./support/drawing.js";
import { BEAN_AHEAD, expect } from "./support/game.js";
import { codeOf, lobbyOf, test } from "./support/rooms.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Its middle. A press at a point does not wait for what is there, as a locator's does. */
async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const settled = (page) =>
  page.waitForFunction(() => document.getAnimations().length === 0, 0, { polling: 50 });

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a click meant for the snake misses the result (motion: ${reducedMotion})`, async ({
    game,
    page,
  }) => {
    const lose = async () => {
      await game.ask("start", { ...BEAN_AHEAD, width: 12, height: 10 });
      await game.advance(1300, 20);
    };
    await page.emulateMedia({ reducedMotion });
    await game.open();
    await lose();
    await settled(page);
    const point = await middleOf(game.button("Try the campaign"));
    // However slow the machine, the card is still new when it is clicked.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await lose();
    await page.mouse.click(...point);
    expect(await game.state()).toMatchObject({ screen: "over", mode: "solo" });
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await game.button("Try the campaign").click();
    expect(await game.state()).toMatchObject({ mode: "campaign" });
  });
}

test.describe("with nothing fading in", () => {
  test.use({ reducedMotion: "reduce" });

  test("a double click opens the menu, a page of it, a game or a draft, and no more", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.button("Menu").dblclick();
    await game.button("Settings").dblclick();
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Settings");
    await game.press("Escape");
    await game.button(/^Campaign/).click();
    await page.locator(".level").nth(2).dblclick();
    await expect(page.getByText("Press a direction")).toBeVisible();

    await game.open("#edit");
    await game.press("Enter", "Enter");
    const drawn = await rowsOf(page);
    await game.follow("page-more", "levelEditor");
    await page.locator(".shelved .tile").dblclick();
    expect(await rowsOf(page)).toEqual(drawn);
  });

  test("a button that stays takes every press", async ({ game, page }) => {
    await game.open("#edit");
    const blank = await rowsOf(page);
    await game.press("Enter", "Enter", "ArrowUp", "Enter", "Enter");
    await game.button("Undo").dblclick();
    expect(await rowsOf(page)).toEqual(blank);
    await game.open("?mode=solo");
    await page.getByRole("button", { name: "Mute" }).dblclick();
    await expect(page.getByRole("button", { name: "Mute", exact: true })).toBeVisible();
  });

  test("a held Enter turns one page", async ({ game, page }) => {
    await game.open();
    await game.menu();
    await game.button("More games").focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
    await expect(page.getByRole("dialog")).toHaveAccessibleName("More games");
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a tap beside the menu only closes it", async ({ game, page }) => {
    await game.open("?mode=solo");
    const point = await middleOf(game.button("Play"));
    await game.menu("More games", "Best scores");
    await settled(page);
    await page.touchscreen.tap(...point);
    await expect(page.getByText("Swipe to start")).toBeVisible();
  });

  test("turning it pauses a duel and names the new halves, and a thumb that lifts resumes nothing", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.ask("start", { mode: "duel", width: 12, height: 12 });
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: 20, y: 200 }],
    });
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.locator(".paused")).toContainText("swipes on the left");
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await game.screen()).toBe("paused");
  });

  test("a second tap on a member's ✕ spares the watcher who takes the seat", async ({ visit }) => {
    const host = await visit("#room=new", { name: "Host" }, PHONE);
    const code = await codeOf(host);
    for (const name of ["Ann", "Bob"]) await codeOf(await visit(`#room=${code}`, { name }));
    const rows = lobbyOf(host).locator(".members li");
    await expect(rows).toHaveCount(3);
    const remove = rows.nth(1).getByRole("button");
    await remove.tap({ trial: true });
    const session = await host.page.context().newCDPSession(host.page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await remove.tap();
    await expect(rows.nth(1)).toContainText("Bob");
    await host.page.touchscreen.tap(...(await middleOf(remove)));
    // A second removal would have come back by now.
    await host.page.waitForTimeout(700);
    await expect(rows.nth(1)).toContainText("Bob");
  });

  /** Draws along row 4 with a pen or a finger. `meanwhile` happens halfway. */
  async function stroke(page, tool, meanwhile) {
    const session = await page.context().newCDPSession(page);
    const points = await Promise.all([1, 4, 7].map((column) => placeOf(page, [column, 4])));
    const [start, half, end] = points.map(([x, y]) => ({ x, y }));
    const [x, y] = await placeOf(page, [9, 9]);
    const palm = { x, y, id: 1 };
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const pen = (type, point) =>
      session.send("Input.dispatchMouseEvent", {
        type,
        ...point,
        button: "left",
        pointerType: "pen",
      });
    if (tool === "finger") {
      await touch("touchStart", { ...start, id: 0 });
      await touch("touchMove", { ...half, id: 0 });
      if (meanwhile === "the system takes over") return touch("touchCancel");
      await touch("touchStart", { ...half, id: 0 }, palm);
      await touch("touchMove", { ...end, id: 0 }, { ...palm, x: x + 20 });
    } else {
      if (meanwhile === "a palm already rests") await touch("touchStart", palm);
      await pen("mousePressed", start);
      await pen("mouseMoved", half);
      if (meanwhile === "a palm lands") await touch("touchStart", palm);
      await touch("touchMove", { ...palm, x: x + 20 });
      await pen("mouseMoved", end);
      await pen("mouseReleased", end);
    }
    return touch("touchEnd");
  }

  for (const [tool, meanwhile, walls] of [
    ["pen", "a palm lands", 7],
    ["pen", "a palm already rests", 7],
    ["finger", "a palm lands", 7],
    ["finger", "the system takes over", 4],
  ]) {
    test(`a ${tool}'s stroke is kept when ${meanwhile}`, async ({ game, page }) => {
      await game.open("#edit");
      await stroke(page, tool, meanwhile);
      const rows = await rowsOf(page);
      expect(rows[4].slice(1, 1 + walls)).toBe("#".repeat(walls));
      expect(rows.join("").match(/#/g)).toHaveLength(walls);
    });
  }
});

test("a finished show offers no Take over, and its confetti ends with it", async ({
  game,
  page,
}) => {
  await game.open("?mode=watch&width=6&height=6&speed=20");
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await expect(game.button("Take over")).toBeVisible();
  while ((await game.screen()) !== "over") {
    // Sparks that stand still would fill the layer.
    await page.locator(".speck,.ring").evaluateAll((all) => all.map((it) => it.remove()));
    await game.advance(100, 10);
  }
  await expect(game.button("Take over")).toHaveCount(0);
  await expect(page.locator(".confetti")).not.toHaveCount(0);
  await game.ask("start", { mode: "campaign" });
  await expect(page.locator(".confetti")).toHaveCount(0);
});
