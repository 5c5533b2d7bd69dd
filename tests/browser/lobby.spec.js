// How a room's screens look. With SHOTS set to a folder, a picture of each is saved.

import AxeBuilder from "@axe-core/playwright";
import { findFaults } from "./support/layout.js";
import { codeOf, expect, lobbyOf, reaches, test } from "./support/rooms.js";

const { SHOTS } = process.env;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const SIZES = [
  [280, 280],
  [740, 360],
  [1280, 720],
  [360, 640],
];

/** Checks what is on show at every size, and ends on the phone's. */
async function inspect({ page }, name) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/room-${name}-${width}.png` });
    expect.soft(await page.evaluate(findFaults), `${name} at ${width}`).toEqual([]);
    const countLines = (buttons) =>
      buttons.map((button) => {
        const words = new Range();
        words.selectNodeContents(button);
        return words.getClientRects().length;
      });
    const lines = await page.locator(".lobby .head button").evaluateAll(countLines);
    expect.soft(Math.max(1, ...lines), `Leave, in ${name} at ${width}`).toBe(1);
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  expect.soft(found, name).toEqual([]);
}

test("teams with long names fit every screen, before and after a match", async ({
  visit,
  server,
}) => {
  test.slow();
  const title = `<i>${"W".repeat(37)}`;
  const rules = `mode=teams&width=12&height=10&speed=60&pilots=human,human,human,greedy&title=${title}`;
  const host = await visit(`?${rules}#room=new`, { name: "W".repeat(20), rounds: 1 });
  const guest = await visit(
    `#room=${await codeOf(host)}`,
    { name: "一条名字特别长的贪吃蛇" },
    { ...PHONE, locale: "zh-CN", colorScheme: "light" },
  );
  await codeOf(guest);
  await expect(lobbyOf(guest)).toContainText(title);
  await guest.ask("ready");
  await inspect(host, "teams");
  await inspect(guest, "teams-zh");
  for (const name of await guest.page.locator(".members b").all()) {
    expect((await name.boundingBox()).height, "a name keeps to one line").toBeLessThan(30);
  }

  await host.button("Rules").click();
  await inspect(host, "rules");
  await host.button("Done").click();
  await host.button("Start now").click();
  await expect(guest.page.locator(".last-match button")).toBeVisible({ timeout: 40_000 });
  await inspect(host, "result");
  await server.outage(() => inspect(guest, "outage-zh"));
});

test("so do the way in, a duel's lobby and a refusal", async ({ visit }) => {
  test.slow();
  const host = await visit("#room=AAAAAAAA", {}, { colorScheme: "light" });
  await expect(lobbyOf(host)).toContainText("This room is gone");
  await inspect(host, "gone");
  await host.menu("Play with friends");
  await inspect(host, "friends");
  await host.button("Create a room").click();
  await reaches(host, "lobby");
  await inspect(host, "duel");
});

test("a phone's lobby stays where it was scrolled to, with Ready in view", async ({ visit }) => {
  const host = await visit("?mode=teams#room=new", {}, PHONE);
  const code = await codeOf(host);
  await expect(host.button(/^Ready/)).toBeInViewport({ ratio: 1 });
  const list = lobbyOf(host).locator(".page");
  await list.evaluate((it) => it.scrollTo(0, 40));

  await visit(`#room=${code}`, { name: "Ada" });
  await expect(list).toContainText("Ada");
  expect(await list.evaluate((it) => it.scrollTop)).toBe(40);
  await expect(host.button(/^Ready/)).toBeInViewport({ ratio: 1 });
});

test("Tab leads out of the link's field", async ({ visit }) => {
  const { page } = await visit("#room=new");
  await page.getByRole("textbox", { name: "Link" }).press("Tab");
  await expect(page.getByRole("button", { name: "Copy link" })).toBeFocused();
});
