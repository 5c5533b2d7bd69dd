import AxeBuilder from "@axe-core/playwright";
import { LANGUAGES } from "../../www/js/core/languages.js";
import { expect, test } from "./support/game.js";
import { findFaults } from "./support/layout.js";
import { SCORES, SCREENS } from "./support/screens.js";

const { SHOTS } = process.env;

test.describe("with two pads and four scores", () => {
  test.use({ hasTouch: true, reducedMotion: "reduce" });

  test("nothing leaves the screen at any width, or covers the board", async ({ game, page }) => {
    await game.remember({ pad: "on", lesson: "off" });
    await game.open("?mode=teams");
    for (const width of [280, 360, 470, 565, 600, 640, 725, 820, 885, 1045]) {
      await page.setViewportSize({ width, height: 390 });
      const overlaps = async () => {
        const [board, pad] = await Promise.all(
          ["canvas", ".pad"].map((it) => page.locator(it).first().boundingBox()),
        );
        return board.x < pad.x + pad.width && board.y + board.height > pad.y;
      };
      await expect.poll(overlaps, `at ${width}`).toBe(false);
      expect.soft(await page.evaluate(findFaults), `at ${width}`).toEqual([]);
      if (SHOTS) await page.screenshot({ path: `${SHOTS}/pads-${width}.png` });
    }
  });
});

const [DESKTOP, PHONE, NARROW, TINY] = [
  [1280, 720],
  [390, 844],
  [320, 568],
  [280, 280],
];

/** German has the longest words, and Arabic is mirrored. A theme moves nothing, so they take turns. */
const WALKS = [
  { size: DESKTOP, locale: "en-GB", colorScheme: "dark", usesAxe: true },
  { size: PHONE, locale: "zh-CN", colorScheme: "light" },
  { size: TINY, locale: "en-GB", colorScheme: "dark" },
  { size: NARROW, locale: "de-DE", colorScheme: "light", usesAxe: true },
  { size: NARROW, locale: "ar-EG", colorScheme: "dark", usesAxe: true },
  { size: PHONE, locale: "de-DE", colorScheme: "dark", font: 24 },
  { size: PHONE, locale: "ar-EG", colorScheme: "light", font: 24 },
];

/** For pictures: every language at every size, in both themes. */
const everyWalk = () =>
  Object.keys(LANGUAGES).flatMap((locale) =>
    [DESKTOP, PHONE, NARROW, TINY].flatMap((size) =>
      ["dark", "light"].map((colorScheme) => ({ size, locale, colorScheme })),
    ),
  );

for (const { size, locale, colorScheme, usesAxe, font = 16 } of SHOTS ? everyWalk() : WALKS) {
  const [width, height] = size;
  const walk = `${locale}-${width}-${colorScheme}-${font}px`;

  test.describe(walk, () => {
    const isPhone = size === PHONE || size === NARROW;
    test.use({
      viewport: { width, height },
      colorScheme,
      locale,
      hasTouch: isPhone,
      isMobile: isPhone,
      reducedMotion: "reduce",
    });

    test("every screen fits, and has no axe violation", async ({ game, page }) => {
      test.slow();
      const browser = await page.context().newCDPSession(page);
      await browser.send("Page.setFontSizes", { fontSizes: { standard: font } });
      await game.remember({ path: "on" }, { scores: SCORES });
      for (const [name, address, reach] of SCREENS) {
        await game.forget();
        await game.open(address);
        await reach(game);
        await game.advance(0);
        if (SHOTS) await page.screenshot({ path: `${SHOTS}/${walk}-${name}.png` });
        expect.soft(await page.evaluate(findFaults), name).toEqual([]);
        if (!usesAxe || SHOTS) continue;
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .exclude("iframe")
          .analyze();
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
        expect.soft(found, name).toEqual([]);
      }
      const rem = await page.evaluate(() => getComputedStyle(document.documentElement).fontSize);
      expect(rem !== "16px", "the text is larger").toBe(font > 16);
    });
  });
}
