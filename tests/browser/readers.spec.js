// Readers with their own text size, their own language, a small screen or an unusual keyboard.

import { expect, row, test } from "./support/game.js";
import { findFaults } from "./support/layout.js";
import { SCORES, SCREENS } from "./support/screens.js";

const { SHOTS } = process.env;

test.use({ reducedMotion: "reduce" });

async function setFontSize(page, standard) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard } });
}

/** Runs in a page: the size of each piece of text on show. */
const textSizes = () =>
  [...document.querySelectorAll("button,small,b,h2,h3,kbd,input")].map((element) =>
    Number.parseFloat(getComputedStyle(element).fontSize),
  );

test("all text grows with the browser's font size", async ({ game, page }) => {
  await page.setViewportSize({ width: 2400, height: 1400 });
  await game.open();
  await game.menu("Settings");
  const usual = await page.evaluate(textSizes);
  await setFontSize(page, 24);
  await expect
    .poll(() => page.evaluate(textSizes))
    .toEqual(usual.map((size) => expect.closeTo(1.5 * size)));
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test(`with text twice as large, every screen fits ${width}×${height}`, async ({ game, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await setFontSize(page, 32);
    await game.remember({}, { scores: SCORES });
    for (const [name, address, reach] of SCREENS) {
      await game.forget();
      await game.open(address);
      await reach(game);
      await game.advance(0);
      if (SHOTS) await page.screenshot({ path: `${SHOTS}/large-${width}-${name}.png` });
      expect.soft(await page.evaluate(findFaults), name).toEqual([]);
    }
  });
}

test("the browser's translation stays until the words change", async ({ game, page }) => {
  await game.open("?mode=solo");
  await game.menu("Settings");
  // This is how Chrome translates.
  await page.evaluate(() => {
    document.documentElement.lang = "fi";
    const texts = [...document.querySelectorAll("h2,button")].flatMap((it) => [...it.childNodes]);
    for (const text of texts.filter((it) => it instanceof Text)) {
      const font = document.createElement("font");
      font.append(`«${text.data}»`);
      text.replaceWith(font);
    }
  });
  await game.button("«Light»").click();
  await expect(game.button("«Light»")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("html")).toHaveAttribute("lang", "fi");
  await expect(page.locator("dialog h2")).toHaveText("«Settings»");
  await game.button("Keys and colours").click();
  await expect(page.locator("dialog h2")).toHaveText("Keys and colours");
});

const send = (page, init) =>
  page.evaluate((init) => {
    const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, init);

test("keys steer however their keyboard reports them", async ({ game, page }) => {
  await game.open();
  for (const init of [
    { key: "ArrowUp" },
    { key: "W", code: "Unidentified" },
    { key: "Unidentified", keyCode: 38 },
    { key: "ArrowUp", code: "KeyK" },
  ]) {
    await game.ask("start", {
      mode: "classic",
      position: { snakes: [row(5, 8, 4)], beans: [[0, 0]] },
    });
    await send(page, init);
    await game.ticks(1);
    expect(await game.headings(), JSON.stringify(init)).toEqual(["up"]);
  }
});

test("a remote's Back pauses, and its arrows reach the card's buttons", async ({ game, page }) => {
  await game.open();
  await game.ask("start", { mode: "classic" });
  for (const key of ["GoBack", "ArrowDown", "ArrowRight", "ArrowRight"]) await send(page, { key });
  await expect(game.button("Menu")).toBeFocused();
});

test("hints name no key that the player steers with", async ({ game, page }) => {
  await game.open("?mode=solo");
  await game.menu("Settings", "Keys and colours", "Player 1: Up");
  await game.press("Space");
  await game.button("Player 1: Down").click();
  await game.press("Enter");
  await game.ask("start", { mode: "solo" });
  await game.press("KeyP");
  await expect(game.button("Resume")).toHaveText("ResumeP");
  await expect(page.locator(".hints kbd").first()).toHaveText("P");
  await game.ask("resume");
  await game.advance(3000);
  await expect(page.locator(".result .primary")).toHaveText("Play again");
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  for (const size of [16, 32]) {
    test(`the lesson's board is whole, with ${size} px text`, async ({ game, page }) => {
      await setFontSize(page, size);
      await game.open("?mode=duel");
      await game.advance(4100);
      if (SHOTS) await page.screenshot({ path: `${SHOTS}/small-lesson-${size}.png` });
      await expect(page.locator(".lesson canvas")).toBeInViewport({ ratio: 0.99 });
    });
  }

  test("tags show the teams, and a replay shows whole names", async ({ game, page }) => {
    const names = ["Alexandra", "Bartholomew", "Christopher", "Dominique"];
    await game.remember({ lesson: "off" });
    await game.open(`?mode=teams&names=${names}`);
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/small-tags.png` });
    const tags = await page.locator(".tag").allInnerTexts();
    expect(tags.map((text) => text.split("\n")[0]).toSorted()).toEqual(["A", "A", "B", "B"]);
    await game.ask("resume");
    await game.advance(1000);
    await game.open(`#replay=${await game.ask("replay")}`);
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/small-replay.png` });
    const isCut = (all) => all.map((name) => name.scrollWidth > name.clientWidth);
    expect(await page.locator(".cast span").evaluateAll(isCut)).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });
});
