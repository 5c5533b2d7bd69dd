// The opening, played while the rest of the file is held back, and its handover to the page.

import { writeFileSync } from "node:fs";
import { readWords } from "../../scripts/release/catalogues.mjs";
import { LANGUAGES } from "../../www/js/core/languages.js";
import { expect } from "./support/game.js";
import { swipe } from "./support/hands.js";
import { test } from "./support/held.js";
import { portalFile } from "./support/held-site.js";
import { Library } from "./support/library.js";

const TICK = 125;
const WIDE = { width: 20, height: 16, walls: "solid", speed: TICK };
const TALL = { ...WIDE, width: 16, height: 20 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A seed with which a snake that goes straight on eats once in its first three ticks. */
function seedToEat(shape) {
  for (let seed = 0; ; seed++) {
    const game = new Library({ ...shape, seed });
    for (const _tick of [1, 2, 3]) game.tick();
    if (game.state().snakes[0].eaten === 1) return seed;
  }
}

/** The first tick comes with the first frame, so this stops half way through the third. */
const threeTicks = (game) => game.advance(2.5 * TICK);

/** Runs in the page: every element that is on show, with its attributes in one order. */
function markup() {
  const attributes = (element) =>
    [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort();
  const outline = (node) =>
    node.nodeValue ?? [node.localName, ...attributes(node), ...[...node.childNodes].map(outline)];
  return [
    attributes(document.documentElement),
    [...document.body.classList].sort(),
    ...[...document.querySelectorAll("[name=theme-color],#bar,#stage,#tray")].map(outline),
  ];
}

/** Chromium smooths a rounded corner a little differently when it paints only a part of it anew. */
const SMOOTHING = 12;

/** Runs in the page: the most by which any colour of any pixel differs between two PNGs. */
async function greatestDifference(pictures) {
  const [one, other] = await Promise.all(
    pictures.map(async (picture) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return one.reduce((most, value, index) => Math.max(most, Math.abs(value - other[index])), 0);
}

async function look(page) {
  // Playwright's own screenshot waits for the page to load.
  const session = await page.context().newCDPSession(page);
  return {
    markup: await page.evaluate(markup),
    canvas: await page.locator("#stage canvas").evaluate((canvas) => canvas.toDataURL()),
    screen: (await session.send("Page.captureScreenshot")).data,
  };
}

async function expectUnnoticedHandover(game) {
  const { page } = game;
  await page.evaluate(() => document.getAnimations().forEach((it) => void it.finish()));
  const before = await look(page);
  await page.evaluate(() => {
    window.started = [];
    addEventListener("animationstart", ({ target }) => {
      if (target.getAnimations().length > 0) window.started.push(target.className);
    });
  });
  await game.arrive();
  const after = await look(page);
  expect(after.markup).toEqual(before.markup);
  expect(after.canvas === before.canvas, "the canvas is the same").toBe(true);
  const difference = await page.evaluate(greatestDifference, [before.screen, after.screen]);
  if (difference > SMOOTHING) {
    for (const [name, { screen }] of Object.entries({ before, after }))
      writeFileSync(test.info().outputPath(`${name}.png`), screen, "base64");
  }
  expect(difference, `the pictures in ${test.info().outputDir}`).toBeLessThanOrEqual(SMOOTHING);
  expect(await page.evaluate("started"), "nothing is seen to arrive").toEqual([]);
}

const MOMENTS = {
  waiting: async () => {},
  running: async (game, steer) => {
    await steer("down");
    await threeTicks(game);
  },
  paused: async (game, steer) => {
    await MOMENTS.running(game, steer);
    await steer("left");
    await game.advance(TICK);
    await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  },
  "counting down": async (game, steer) => {
    await MOMENTS.paused(game, steer);
    await game.page.evaluate(() => dispatchEvent(new Event("focus")));
    await game.press("Space");
    await game.advance(500);
  },
  "over with a best": async (game, steer) => {
    await steer("down");
    await game.advance(3000, 20);
  },
  "over with nothing eaten": async (game, steer) => {
    await steer("right");
    await game.advance(3000, 20);
  },
};

const KEYS = { down: "ArrowDown", left: "KeyA", right: "ArrowRight" };
const STROKES = { down: [200, 460], left: [140, 400], right: [260, 400] };

for (const [name, setting, shape, steer] of [
  ["a dark desktop", {}, WIDE, (game, way) => game.press(KEYS[way])],
  [
    "a light phone in Arabic",
    { ...PHONE, colorScheme: "light", locale: "ar-EG", deviceScaleFactor: 2 },
    TALL,
    (game, way) => swipe(game.page, [[200, 400], STROKES[way]]),
  ],
]) {
  test.describe(`on ${name}, nothing changes as the page takes over a game that is`, () => {
    test.use(setting);
    for (const [moment, reach] of Object.entries(MOMENTS)) {
      test(moment, async ({ held: game }) => {
        await game.openBoard("", { seed: seedToEat(shape) });
        await reach(game, (way) => steer(game, way));
        await expectUnnoticedHandover(game);
        const screen = { running: "playing", paused: "paused", over: "over" }[moment.split(" ")[0]];
        expect(await game.screen()).toBe(screen ?? "ready");
      });
    }
  });
}

test("it follows a change of theme and a turn of the window", async ({ held: game, page }) => {
  await game.openBoard();
  await MOMENTS.running(game, (way) => game.press(KEYS[way]));
  await page.emulateMedia({ colorScheme: "light", contrast: "more" });
  await page.setViewportSize({ width: 180, height: 600 });
  await expect(page.getByRole("heading", { name: "Paused" })).toBeAttached();
  await expect.poll(() => page.locator("canvas").evaluate((it) => it.height > it.width)).toBe(true);
  await expectUnnoticedHandover(game);
});

test("the portal's file opens too", async ({ held: game }) => {
  await game.openBoard("", { file: portalFile() });
  await MOMENTS["over with a best"](game, (way) => game.press(KEYS[way]));
  await expectUnnoticedHandover(game);
});

for (const arrival of ["before the first key", "in mid-game", "after the death"]) {
  test(`it is one game when the rest comes ${arrival}`, async ({ held: game, page }) => {
    const seed = seedToEat(WIDE);
    const arriveIf = (moment) => arrival === moment && game.arrive();
    await game.openBoard("", { seed });
    await arriveIf("before the first key");
    await game.press("ArrowDown");
    await threeTicks(game);
    await expect(page.getByRole("img", { name: "Score 4" })).toBeVisible();
    await game.press("ArrowLeft", "ArrowUp");
    await arriveIf("in mid-game");
    await game.advance(3000, 20);
    await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();
    await arriveIf("after the death");

    const expected = new Library({ ...WIDE, seed });
    for (const _tick of [1, 2, 3]) expected.tick();
    for (const way of ["left", "up"]) expected.turn(0, way);
    while (expected.tick());
    const { length } = expected.state().snakes[0];
    expect(await game.ask("replay")).toBe(expected.replay());
    await expect(page.getByText(`New best: ${length}`).first()).toBeVisible();
    await game.press("Enter");
    await expect(page.getByRole("img", { name: `Best ${length}` })).toBeVisible();
  });
}

test("what only the page can do is done when it comes", async ({ held: game, page }) => {
  await game.openBoard();
  await game.press("ArrowLeft", "KeyM");
  await threeTicks(game);
  await game.button("Menu").click();
  await expect(page.getByRole("alert").last()).toContainText("on its way");
  await game.advance(3000, 20);
  await game.arrive();
  expect(await game.state()).toMatchObject({ screen: "menu", tick: 3 });
  await expect(page.locator("#bar [aria-label=Unmute]")).toBeAttached();
});

test("a second M takes the first back", async ({ held: game, page }) => {
  await game.openBoard();
  await game.press("KeyM", "KeyM");
  await game.arrive();
  await expect(page.locator("#bar [aria-label=Mute]")).toBeAttached();
});

for (const [screen, ms] of Object.entries({ paused: 0, over: 3000 })) {
  test(`a game outlasts reloads, and comes back ${screen}`, async ({ held: game, page }) => {
    await game.openBoard("", { seed: seedToEat(WIDE) });
    await game.press("ArrowDown");
    await threeTicks(game);
    await game.advance(ms, 20);
    for (const _reload of [1, 2]) {
      await page.reload({ waitUntil: "commit" });
      await expect.poll(() => page.evaluate("Boolean(window.opening)")).toBe(true);
    }
    await game.arrive();
    expect(await game.screen()).toBe(screen);
    const { length } = await game.snake();
    expect(length).toBeGreaterThan(3);
    expect(Object.values((await game.stored()).scores)).toEqual([length]);
    expect(await page.evaluate("Object.keys(sessionStorage).join()")).not.toContain("opening");
  });
}

test("Play again waits for the page, unless it is pressed by accident", async ({
  held: game,
  page,
}) => {
  const waiting = page.getByText("on its way");
  await game.openBoard();
  await game.press("ArrowRight");
  while (!(await page.getByText("Game over").count())) await game.advance(TICK);
  await game.press("Enter");
  await expect(waiting).toHaveCount(0);
  await game.advance(500);
  await game.press("Enter");
  await expect(waiting).toBeVisible();
  await game.arrive();
  expect(await game.state()).toMatchObject({ screen: "ready", tick: 0 });
});

test("the bar's button pauses, and the card's resumes", async ({ held: game }) => {
  await game.openBoard();
  await game.press("ArrowLeft");
  await threeTicks(game);
  await game.button("Pause").click();
  await game.advance(1000);
  await game.button("Resume").click();
  await game.advance(1200 + TICK);
  await game.arrive();
  expect(await game.state()).toMatchObject({ screen: "playing", tick: 4 });
});

test("a player who plays on is not led away later", async ({ held: game }) => {
  await game.openBoard();
  await game.press("KeyE", "ArrowLeft");
  await game.arrive();
  expect(await game.screen()).toBe("playing");
});

test("a mouse plays, and a drag that spans the arrival steers", async ({ held: game, page }) => {
  await game.openBoard();
  await page.mouse.click(640, 200);
  await game.advance(1300);
  await page.mouse.click(400, 200);
  await game.advance(TICK);
  await page.mouse.down();
  game.site.sendRest();
  await page.waitForLoadState();
  await page.evaluate("compiled.then(() => null)");
  await page.mouse.move(400, 140);
  await page.mouse.up();
  await game.advance(TICK);
  expect(await game.headings()).toEqual(["up"]);
});

test("if the file ends early it says so, and the game still plays", async ({
  held: game,
  page,
}) => {
  await game.openBoard("", { seed: seedToEat(WIDE) });
  game.site.endEarly();
  await expect(page.getByText("has not arrived")).toBeVisible();
  await expect(game.button("Reload")).toBeVisible();
  await game.press("ArrowDown");
  await threeTicks(game);
  await expect(page.getByRole("img", { name: "Score 4" })).toBeVisible();
});

test("a download that stalls is told of, over the splash too", async ({ held: game, page }) => {
  const notice = page.getByText("has not arrived");
  await page.clock.install();
  await game.openHead("?mode=duel");
  for (const _trickle of [1, 2, 3]) {
    await game.trickle();
    await page.clock.runFor(7000);
    await expect(notice).toHaveCount(0);
  }
  await page.clock.runFor(16_000);
  await expect(notice).toBeVisible();
  await game.arrive();
  await expect(notice).toHaveCount(0);
});

test.describe("it never shows the wrong game:", () => {
  /** Whether the opening shows its bar, which it does at once or not at all. */
  async function opens(game, address) {
    await game.openHead(address);
    await game.page.locator("#opening-words-zh + script").waitFor({ state: "attached" });
    return (await game.page.locator("#bar button").count()) > 0;
  }

  for (const [address, isOpened] of Object.entries({
    "?mode=solo&lang=zh&utm_source=news": true,
    "?mode=duel": false,
    "?seed=4": false,
    "?theme=light": false,
    "?lang=tlh": false,
    "#editor": false,
  })) {
    test(`${address} ${isOpened ? "opens" : "keeps the splash"}`, async ({ held: game }) => {
      expect(await opens(game, address)).toBe(isOpened);
    });
  }

  test("a stored profile keeps the splash", async ({ held: game, page }) => {
    await page.addInitScript(() => localStorage.setItem("crosstail:anything", "1"));
    expect(await opens(game, "")).toBe(false);
    await expect(page.locator("#splash")).toBeVisible();
  });

  test("a link that is pasted meanwhile is opened", async ({ held: game, page }) => {
    await game.openBoard();
    await page.evaluate((replay) => {
      location.hash = `replay=${replay}`;
    }, new Library({ seed: 3 }).replay());
    await game.arrive();
    expect(await game.screen()).toBe("replay");
  });
});

test("English works before the other languages, which then can be chosen", async ({
  held: game,
  page,
}) => {
  await game.openHead("?mode=classic", { head: "english" });
  await game.menu("Settings", LANGUAGES.zh.name);
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  game.site.sendRest();
  await expect(page.getByRole("heading", { name: readWords("zh")["page-settings"] })).toBeVisible();
});

test("another language never shows in English first", async ({ held: game, page }) => {
  await game.openBoard("?lang=zh", { head: "english" });
  await page.evaluate("compiled.then(() => null)");
  await game.press("ArrowLeft", "Space");
  await game.advance(0);
  await expect(page.getByRole("heading", { name: readWords("zh").paused })).toBeVisible();
  await expectUnnoticedHandover(game);
});
