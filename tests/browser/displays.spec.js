// Small screens, and the reader's own display settings.

import { expect, test } from "./support/game.js";
import { findFaults } from "./support/layout.js";

const LONG = "W".repeat(20);

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test.describe("a small phone", () => {
  test.use({ hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  for (const [width, height] of [
    [360, 640],
    [640, 320],
  ]) {
    test(`long names cover nothing, and fit their card, at ${width} px`, async ({ game, page }) => {
      await page.setViewportSize({ width, height });
      await game.remember({ lesson: "off" });
      await game.open(`?mode=teams&pilots=human,greedy,greedy,greedy&names=,${[LONG, LONG, LONG]}`);
      const tags = await boxesOf(page, ".tag");
      const pairs = tags.flatMap((tag, index) => tags.slice(index + 1).map((it) => [tag, it]));
      expect([tags.length, pairs.filter(([a, b]) => overlap(a, b))]).toEqual([4, []]);
      await game.ask("start", { mode: "duel", names: [LONG, LONG], pilots: ["human", "careful"] });
      await game.advance(4000, 20);
      await expect(page.locator(".result h2")).toContainText(LONG);
      expect(await page.evaluate(findFaults)).toEqual([]);
    });
  }

  test("Teams shows the rounds won at 280 px", async ({ game, page }) => {
    await page.setViewportSize({ width: 280, height: 500 });
    await game.open("?mode=teams");
    await expect(page.locator("#bar .chip b").filter({ visible: true })).toHaveCount(4);
  });

  test("a dialog keeps out of the notch", async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    await game.open();
    await game.menu("Settings");
    const [{ top, bottom }] = await boxesOf(page, "dialog");
    expect([top >= 47, bottom <= 700 - 34]).toEqual([true, true]);
  });
});

test("forced colours show edges, the chosen option and the rounds", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("?mode=duel");
  await expect(page.locator(".pips i").first()).toHaveCSS("border-top-style", "solid");
  await game.menu("Settings");
  const theme = page.getByRole("group", { name: "Theme" });
  await expect(theme.getByText("Light")).toHaveCSS("border-top-style", "solid");
  await expect(theme.getByText("Light")).toHaveCSS("outline-style", "none");
  await expect(theme.getByText("Automatic")).toHaveCSS("outline-style", "solid");
});
