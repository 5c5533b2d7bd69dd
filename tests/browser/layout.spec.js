import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/game.js";
import { findFaults } from "./support/layout.js";
import { SCORES, SCREENS } from "./support/screens.js";

const SIZES = { desktop: [1280, 720], phone: [390, 844], tiny: [280, 280] };
const { SHOTS } = process.env;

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
