import { writeFileSync } from "node:fs";
import { expect } from "./support/game.js";
import { call, drag, frame, SPACE, screenOf, test } from "./support/host.js";

const SLOW = "?mode=invincible&speed=200";
/** The snake is at the wall within a second. */
const SHORT = { width: 8, height: 8, speed: 50 };

const scrollOf = (page) => () => page.evaluate(() => scrollY);
/** A key that comes in the last frames of a glide may scroll nothing, so this waits ten more. */
const restingScroll = (page) =>
  page.evaluate(async () => {
    for (let still = 0; still < 10; ) {
      const last = scrollY;
      await new Promise(requestAnimationFrame);
      still = scrollY === last ? still + 1 : 0;
    }
    return scrollY;
  });
const headingOf = (page) => async () => (await call(page, "state")).snakes[0].heading;

for (const [name, attributes] of [
  ["a plain frame", ""],
  ["a sandboxed frame", 'sandbox="allow-scripts"'],
]) {
  test(`${name} is a polite guest`, async ({ page, site, host }) => {
    await host(`<input autofocus>${SPACE}${frame(site.url + SLOW, attributes)}${SPACE}`);
    const guest = page.frameLocator("iframe");
    const scroll = scrollOf(page);
    await call(page, "ping");
    await expect(page.locator("input")).toBeFocused();
    expect(await scroll()).toBe(0);
    await expect(guest.getByText("Click to play")).toBeVisible();
    await expect(guest.getByRole("button", { name: "Unmute" })).toBeVisible();
    await expect(guest.locator(".notices > *")).toHaveCount(0);

    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(async () => {
      await page.locator("iframe").click();
      await expect(guest.getByText("Press a direction")).toBeVisible({ timeout: 1000 });
    }).toPass();
    const before = await scroll();
    const keys = ["ArrowDown", "PageDown", "End", "Space", "KeyE", "ArrowDown", "KeyE"];
    for (const key of keys) await page.keyboard.press(key);
    await expect.poll(screenOf(page)).toBe("paused");
    // This is beside the card, whose buttons do other things.
    await page.locator("iframe").click({ position: { x: 8, y: 300 } });
    await expect.poll(screenOf(page)).toBe("playing");
    expect(await scroll()).toBe(before);

    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(screenOf(page), "out of view").toBe("paused");
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await call(page, "resume");
    await page.locator("input").evaluate((input) => input.focus({ preventScroll: true }));
    await expect.poll(screenOf(page), "without the focus").toBe("paused");
  });
}

test("a host opened from a file is answered", async ({ page, site }, testInfo) => {
  const path = testInfo.outputPath("host.html");
  writeFileSync(path, frame(`${site.url}?mode=duel`));
  await page.goto(`file://${path}`);
  expect(await call(page, "state")).toMatchObject({ screen: "ready", width: 24 });
});

test("wrong requests get errors, and other messages and windows get nothing", async ({
  page,
  site,
  host,
}) => {
  await host(`${frame(site.url)}<iframe srcdoc="<p>A sibling"></iframe>`);
  for (const [method, params, words] of [
    ["fly", {}, "method must be"],
    ["turn", { seat: 3, direction: "up" }, "seat must be"],
    ["start", { wdith: 9 }, "wdith is not an option"],
    ["subscribe", { events: ["party"] }, "events must be"],
  ]) {
    await expect(call(page, method, params)).rejects.toThrow(words);
  }
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    for (const message of ["text", null, { method: "start" }]) frames[0].postMessage(message, "*");
    frames[1].eval('parent.frames[0].postMessage({ crosstail: 1, id: 1, method: "start" }, "*")');
  });
  expect(await screenOf(page)()).toBe("ready");
  expect(await page.evaluate(() => window.heard.length), "only the reply to state").toBe(1);
});

test("a game that a host starts asks for a click, until the host gives it the keys", async ({
  page,
  site,
  host,
}) => {
  await host(`<input autofocus>${frame(site.url)}${SPACE}`);
  const hint = page.frameLocator("iframe").getByText("Click here to steer");
  await call(page, "start", { mode: "invincible" });
  await expect(hint).toBeVisible();
  await expect(page.locator("input")).toBeFocused();
  await call(page, "focus");
  await expect(hint).toBeHidden();
  await page.keyboard.press("ArrowLeft");
  await expect.poll(headingOf(page)).toBe("left");
});

test("once a finished game is wheeled out of view, the keys are the host's", async ({
  page,
  site,
  host,
}) => {
  await host(`${frame(site.url)}${SPACE.repeat(3)}`);
  await call(page, "focus");
  await call(page, "start", SHORT);
  await expect.poll(screenOf(page)).toBe("over");
  await page.mouse.move(250, 200);
  await page.mouse.wheel(0, 800);
  await expect.poll(scrollOf(page)).toBe(800);
  await expect.poll(() => page.frames()[1].evaluate("document.hasFocus()")).toBe(false);
  for (const key of ["Space", "ArrowDown", "PageDown"]) {
    const before = await restingScroll(page);
    await page.keyboard.press(key);
    await expect.poll(scrollOf(page)).toBeGreaterThan(before);
  }
  expect(await screenOf(page)()).toBe("over");
});

test("the wheel and the arrows go on to the host where the menu ends", async ({
  page,
  site,
  host,
}) => {
  await host(`${frame(site.url)}${SPACE}`);
  await page.frameLocator("iframe").getByRole("button", { name: "Menu" }).click();
  await page.mouse.move(250, 200);
  for (const scroll of [() => page.mouse.wheel(0, 100), () => page.keyboard.press("ArrowDown")]) {
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => scroll().then(scrollOf(page)), { intervals: [100] }).toBeGreaterThan(0);
  }
});

test("after a game the keys scroll the host, and at its edge Space starts nothing", async ({
  page,
  site,
  host,
}) => {
  await host(`${frame(site.url)}${SPACE}`);
  await call(page, "focus");
  await call(page, "start", SHORT);
  await expect.poll(screenOf(page)).toBe("over");
  const press = (key) => () => page.keyboard.press(key).then(scrollOf(page));
  await expect.poll(press("ArrowDown")).toBeGreaterThan(0);
  // The glide ends, and then the frame hears where it is.
  for (const _wait of [1, 2]) {
    await page.evaluate(() => scrollTo(0, 330));
    await page.waitForTimeout(250);
  }
  await page.keyboard.press("Space");
  await expect.poll(scrollOf(page)).toBeGreaterThan(500);
  expect(await screenOf(page)()).toBe("over");
});

test("in a sandbox, a replay is offered to copy and not as a file", async ({
  page,
  site,
  host,
  errors,
}) => {
  await host(frame(site.url, 'sandbox="allow-scripts"'));
  const guest = page.frameLocator("iframe");
  await call(page, "start", SHORT);
  for (const name of ["Replay", "Share", "Copy link"])
    await guest.getByRole("button", { name }).click();
  await expect(guest.getByText("Copied.")).toBeVisible();
  // Chromium logs its refusal of the clipboard, after which the page copies by selecting.
  for (const error of errors.splice(0)) expect(error).toContain("Clipboard API");
  await expect(guest.getByRole("button", { name: "Save as a file" })).toHaveCount(0);
  await expect(guest.getByRole("textbox", { name: "Link" })).toHaveValue(
    `${site.url}#replay=${await call(page, "replay")}`,
  );
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  const article = (src) =>
    `<meta name="viewport" content="width=device-width"><body style="margin:0">
    <iframe src="${src}" width="390" height="700" style="border:0"></iframe>${SPACE}`;

  /** Drags a finger up the screen from `y`, and tells whether the host scrolled. */
  async function scrolls(page, y) {
    await page.evaluate(() => scrollTo(0, 0));
    await drag(page, [195, y], [195, y - 120]);
    return (await scrollOf(page)()) > 0;
  }

  test("a finger scrolls the host before and after play, and steers during it", async ({
    page,
    site,
    host,
  }) => {
    await host(article(site.url + SLOW));
    const guest = page.frameLocator("iframe");
    const card = async (text) => (await guest.getByText(text).boundingBox()).y + 5;
    await expect(guest.getByText("Tap to play")).toBeVisible();
    for (const y of [350, await card("Tap to play")]) expect(await scrolls(page, y)).toBe(true);
    expect(await call(page, "state")).toMatchObject({ screen: "ready", tick: 0 });

    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(195, 350);
    await expect.poll(screenOf(page)).toBe("playing");
    // On this screen the board is turned, and the snake sets off sideways.
    const heading = await headingOf(page)();
    expect(await scrolls(page, 350)).toBe(false);
    await expect.poll(headingOf(page)).not.toBe(heading);

    await call(page, "pause");
    await expect(guest.getByText("Paused").first()).toBeVisible();
    expect(await scrolls(page, 350)).toBe(true);
    expect(await screenOf(page)()).toBe("paused");

    await call(page, "start", SHORT);
    const title = guest.getByRole("heading", { name: "Game over" });
    await expect(title).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    for (const y of [350, (await title.boundingBox()).y + 5])
      expect(await scrolls(page, y)).toBe(true);
    expect(await screenOf(page)()).toBe("over");
  });

  test("a finger on a game of pilots scrolls the host, even after a tap", async ({
    page,
    site,
    host,
  }) => {
    await host(article(`${site.url}?mode=watch`));
    await expect.poll(screenOf(page)).toBe("playing");
    await page.touchscreen.tap(195, 350);
    expect(await scrolls(page, 350)).toBe(true);
  });
});
