import { BEAN_AHEAD, expect, row, test } from "./support/game.js";

const APART = {
  mode: "duel",
  position: {
    snakes: [row(5, 4, 2), row(12, 14, 16)],
    beans: [
      [0, 0],
      [1, 0],
    ],
  },
};

/** Moves real fingers, each along its own list of points. */
async function swipe(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  for (const step of paths[0].keys()) {
    const touchPoints = paths.map((path, id) => ({ x: path[step][0], y: path[step][1], id }));
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.describe("a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("swipes work beside the board, and turn again without lifting", async ({ game, page }) => {
    await game.open();
    expect(await game.state()).toMatchObject({ width: 16, height: 20 });
    await expect(page.getByText("Swipe to start")).toBeVisible();
    await swipe(page, [
      [200, 120],
      [190, 120],
    ]);
    expect(await game.screen(), "a slip is no swipe").toBe("ready");
    await swipe(page, [
      [200, 120],
      [175, 120],
      [175, 95],
    ]);
    await game.ticks(2);
    expect((await game.snake()).cells[0]).toEqual([7, 9]);
    await expect(page.locator("body")).toHaveCSS("touch-action", "none");
  });

  test("solo's board turns with the phone, before a game", async ({ game, page }) => {
    await game.open();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(game.state).toMatchObject({ width: 20, height: 16 });
  });

  test("the pad steers, with buttons of 48 px or more", async ({ game }) => {
    await game.remember({ pad: "on" });
    await game.open();
    const { width, height } = await game.button("Right").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
    await game.button("Right").tap();
    await game.ticks(1);
    expect(await game.headings()).toEqual(["right"]);
  });
});

test.describe("a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

  test("two players swipe at once, a half each", async ({ game, page }) => {
    await game.open();
    await game.ask("start", APART);
    await swipe(
      page,
      [
        [200, 400],
        [200, 430],
      ],
      [
        [800, 400],
        [800, 370],
      ],
    );
    await game.ticks(1);
    expect(await game.headings()).toEqual(["down", "up"]);
  });
});

test.describe("gamepads", () => {
  const plug = (game, index) =>
    game.page.evaluate((index) => {
      window.pads ??= [null, null, null, null];
      navigator.getGamepads = () => window.pads;
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pads[index] = {
        index,
        connected: true,
        mapping: "standard",
        buttons,
        axes: [0, 0, 0, 0],
      };
      dispatchEvent(new Event("gamepadconnected"));
    }, index);

  const tap = (game, index, ...buttons) =>
    game.page.evaluate(
      ([index, buttons]) => {
        for (const button of buttons) {
          for (const pressed of [true, false]) {
            window.pads[index].buttons[button].pressed = pressed;
            window.advance(0);
          }
        }
      },
      [index, buttons],
    );

  test("each takes a seat when plugged in, and keeps it when another leaves", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.ask("start", APART);
    await plug(game, 2);
    await plug(game, 0);
    await tap(game, 2, 13);
    await page.evaluate(() => window.pads[0].axes.splice(0, 2, 0.2, -0.9));
    await game.ticks(1);
    expect(await game.headings()).toEqual(["down", "up"]);

    await page.evaluate(() => window.pads.splice(2, 1, null));
    await game.advance(0);
    expect(await game.screen()).toBe("paused");
    await game.ask("resume");
    await tap(game, 0, 14);
    await game.ticks(1);
    expect(await game.headings()).toEqual(["down", "left"]);

    await page.evaluate(() => window.pads.fill(null));
    await game.advance(50);
    expect(await page.evaluate(() => window.pendingFrames()), "polling stops").toBe(0);
  });

  test("one opens and closes a replay", async ({ game }) => {
    await game.open();
    await plug(game, 0);
    await tap(game, 0, 14);
    await game.advance(2000);
    await tap(game, 0, 15, 15, 0);
    expect(await game.screen()).toBe("replay");
    await tap(game, 0, 1);
    expect(await game.screen()).toBe("over");
  });

  test("one works the menu", async ({ game }) => {
    await game.open();
    await plug(game, 0);
    await tap(game, 0, 8, 13, 0);
    expect(await game.state()).toMatchObject({ screen: "ready", width: 48 });
    await tap(game, 0, 14, 9);
    expect(await game.screen()).toBe("paused");
  });
});

test("the screen is kept awake only during play, and can be filled", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  await game.open();
  for (const [key, locks] of [
    ["KeyA", 1],
    ["KeyP", 0],
  ]) {
    await game.press(key);
    expect(await page.evaluate(() => window.locks)).toBe(locks);
  }
  await game.button("Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement, null, { polling: 50 });
});

test.describe("sound", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.AudioContext = class extends OfflineAudioContext {
        constructor() {
          super(1, 88_200, 44_100);
          window.audio = this;
        }
      };
    }),
  );

  const peak = (page) =>
    page.evaluate(async () => {
      const samples = (await window.audio.startRendering()).getChannelData(0);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    });

  test("is audible, and does not clip when four snakes eat and die at once", async ({
    game,
    page,
  }) => {
    const rows = [1, 3, 5, 7];
    const position = { snakes: rows.map((y) => row(y, 4, 2)), beans: rows.map((y) => [5, y]) };
    await game.open();
    await game.press("KeyX");
    await game.ask("start", { players: 4, width: 6, position });
    await game.ticks(2);
    expect(await game.screen()).toBe("over");
    const loudest = await peak(page);
    expect(loudest).toBeGreaterThan(0.1);
    expect(loudest).toBeLessThan(1);
  });

  test("waits for a gesture, and M mutes it", async ({ game, page }) => {
    await game.open();
    await game.ask("start", BEAN_AHEAD);
    await game.ticks(2);
    expect(await page.evaluate(() => window.audio)).toBeUndefined();
    await game.press("KeyX", "KeyM");
    await game.ask("start", BEAN_AHEAD);
    await game.ticks(2);
    expect(await peak(page)).toBe(0);
  });
});
