import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/game.js";
import { findFaults } from "./support/layout.js";
import { SCORES, SCREENS } from "./support/screens.js";

const SIZES = { desktop: [1280, 720], phone: [390, 844], tiny: [280, 280] };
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

for (const [size, [width, height]] of Object.entries(SIZES)) {
  for (const colorScheme of ["dark", "light"]) {
    for (const locale of ["en-GB", "zh-CN"]) {
      // A theme moves nothing, so each language takes one, unless pictures are wanted.
      if (!SHOTS && (colorScheme === "dark") !== (locale === "en-GB")) continue;

      test.describe(`${size} ${colorScheme} ${locale}`, () => {
        const isPhone = size === "phone";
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
          await game.remember({ path: "on" }, { scores: SCORES });
          for (const [name, address, reach] of SCREENS) {
            await game.forget();
            await game.open(address);
            await reach(game);
            await game.advance(0);
            if (SHOTS)
              await page.screenshot({
                path: `${SHOTS}/${size}-${colorScheme}-${locale}-${name}.png`,
              });
            expect.soft(await page.evaluate(findFaults), name).toEqual([]);
            if (size !== "desktop" || SHOTS) continue;
            const { violations } = await new AxeBuilder({ page })
              .setLegacyMode()
              .exclude("iframe")
              .analyze();
            const found = violations.map(
              ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`,
            );
            expect.soft(found, name).toEqual([]);
          }
        });
      });
    }
  }
}
