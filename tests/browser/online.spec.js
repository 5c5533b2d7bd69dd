import AxeBuilder from "@axe-core/playwright";
import { ask } from "../../scripts/lib/browser.mjs";
import { test as base, expect, Game, watchErrors } from "./support/game.js";
import { findFaults } from "./support/layout.js";
import { startServer } from "./support/rooms.js";

const test = base.extend({
  server: async ({ page: _ }, use) => {
    const server = await startServer();
    await use(server);
    server.close();
  },

  /** Opens the server's page for another player, with storage of their own. */
  visit: async ({ browser, server, errors }, use) => {
    const contexts = [];
    await use(async (address, settings = {}) => {
      const context = await browser.newContext({
        viewport: { width: 520, height: 640 },
        reducedMotion: "reduce",
      });
      contexts.push(context);
      const game = new Game(await context.newPage(), server.url);
      watchErrors(game.page, errors);
      await game.remember(settings);
      return game.open(address, { live: true });
    });
    for (const context of contexts) await context.close();
  },
});

const reaches = (game, screen) =>
  expect.poll(game.screen, { intervals: [100], timeout: 40_000 }).toBe(screen);

async function codeOf(game) {
  await reaches(game, "lobby");
  return (await game.state()).room.code;
}

test("a duel by link, with a spectator, a replay and a rematch", async ({ visit }) => {
  const host = await visit("", { rounds: 2 });
  await host.menu("Play with friends");
  await host.page.getByRole("textbox", { name: "Your name" }).fill("<b>Host</b>");
  await host.button("Create a room").click();
  const link = await host.page.getByRole("textbox", { name: "Link" }).inputValue();
  const guest = await visit(link.replace(host.url, ""));
  await expect(guest.page.locator(".entry b").first()).toHaveText("<b>Host</b>");
  await expect(guest.page.locator("#tray")).toHaveText(/Ping \d{3,} ms/);

  const spectator = await visit("");
  await spectator.menu("Play with friends");
  const code = await codeOf(host);
  await spectator.page
    .getByRole("textbox", { name: "Room code" })
    .fill(code.toLowerCase().replace(/../g, "$& "));
  await spectator.press("Enter");
  await reaches(spectator, "lobby");
  expect((await spectator.state()).room).toEqual({ code, seat: null });

  await host.button(/^Ready/).click();
  await guest.ask("ready");
  for (let round = 0; round < 2; round++) {
    await reaches(host, "ready");
    await host.press("KeyA");
    await reaches(host, "over");
  }
  for (const game of [host, guest, spectator]) await reaches(game, "lobby");
  await expect(guest.page.locator(".lobby")).toContainText("You win the match!");
  await expect(spectator.page.locator(".lobby")).toContainText("Player 2 wins the match");
  const { snakes } = await host.state();
  expect(snakes[0]).toMatchObject({ cause: "wall", heading: "left" });
  expect((await spectator.state()).snakes).toEqual(snakes);

  await spectator.button("Round 2").click();
  await expect.poll(async () => (await spectator.snake()).cause).toBe("wall");
  await spectator.button("Close the replay").click();
  for (const game of [host, guest]) await game.press("Enter");
  await reaches(spectator, "playing");
});

test("two against two, with pilots", async ({ visit }) => {
  const host = await visit(
    "?mode=teams&width=12&height=10&pilots=human,human,careful,careful#room=new",
    { rounds: 1 },
  );
  const guest = await visit(`#room=${await codeOf(host)}`);
  await codeOf(guest);
  for (const game of [host, guest]) await game.ask("ready");
  await expect(guest.page.locator(".lobby")).toContainText("Careful 3 & Careful 4 win", {
    timeout: 40_000,
  });
  await reaches(host, "lobby");
  expect((await guest.state()).snakes).toEqual((await host.state()).snakes);
});

test("a reload or a broken connection in mid-round gets its seat back", async ({
  visit,
  server,
}) => {
  const host = await visit("?walls=wrap&speed=200#room=new");
  const code = await codeOf(host);
  const guest = await visit(`#room=${code}`);
  await codeOf(guest);
  for (const game of [host, guest]) await game.ask("ready");
  for (const interrupt of [() => guest.reload(), server.cut]) {
    await reaches(guest, "playing");
    await interrupt();
    await reaches(guest, "playing");
    expect((await guest.state()).room).toEqual({ code, seat: 1 });
    await expect(async () => {
      const isSideways = /left|right/.test((await host.snake(1)).heading);
      await guest.press(isSideways ? "KeyW" : "KeyA");
      const turned = { pilot: "human", heading: isSideways ? "up" : "left" };
      await expect.poll(() => host.snake(1), { timeout: 2000 }).toMatchObject(turned);
    }).toPass();
  }
});

test("the host sets the rules, removes a player, and starts without an idle one", async ({
  visit,
}) => {
  const host = await visit("#room=new");
  const code = await codeOf(host);
  const guest = await visit(`#room=${code}`);
  await host.button("Rules").click();
  await host.button("Wrapping").click();
  await expect(host.button("Wrapping")).toHaveAttribute("aria-pressed", "true");
  await expect(guest.page.locator(".lobby")).toContainText("Wrapping");
  await host.page.getByRole("slider", { name: "Width" }).focus();
  for (let repeat = 0; repeat < 80; repeat++) await host.page.keyboard.down("ArrowRight");
  await host.page.keyboard.up("ArrowRight");
  await expect(guest.page.locator(".lobby"), "a held key is no flood").toContainText("104×18");
  await host.button("Close").click();
  await host.press("KeyE", "Digit1", "Enter");
  expect(await host.screen(), "the menu leads back to the room").toBe("lobby");

  expect((await new AxeBuilder({ page: host.page }).analyze()).violations).toEqual([]);
  for (const [width, height] of [
    [280, 280],
    [390, 844],
    [1280, 720],
  ]) {
    await host.page.setViewportSize({ width, height });
    await expect.poll(() => host.page.evaluate(findFaults)).toEqual([]);
    if (process.env.SHOTS)
      await host.page.screenshot({ path: `${process.env.SHOTS}/lobby-${width}.png` });
  }

  await host.button("Remove").click();
  await expect(guest.page.getByText("The host removed you")).toBeVisible();
  const idler = await visit(`#room=${code}`);
  await codeOf(idler);
  await host.button("Start now").click();
  await reaches(idler, "playing");
  expect((await host.snake(1)).pilot).toBe("careful");
});

test("a sandboxed frame on another site plays through server=", async ({ page, site, server }) => {
  site.extra["/host.html"] = {
    body: `<iframe sandbox="allow-scripts" src="/?server=${server.url}&pilots=human,greedy#room=new"></iframe>`,
  };
  await page.goto(`${site.url}host.html`);
  const screen = async () => (await page.evaluate(ask, ["state"])).screen;
  await expect.poll(screen).toBe("lobby");
  await page.evaluate(ask, ["ready"]);
  await expect.poll(screen, { intervals: [100] }).toBe("playing");
});

test("it says when a room is gone, a speed is refused, or there is no server", async ({
  visit,
  game,
  page,
  errors,
}) => {
  const lost = await visit("#room=AAAAAAAA");
  await expect(lost.page.getByText("This room is gone")).toBeVisible();
  await lost.button("Leave").click();
  expect([await lost.screen(), lost.page.url()]).toEqual(["ready", lost.url]);

  const ramp = await visit("?speed=ramp#room=new");
  await expect(ramp.page.locator(".notices")).toContainText("speed must be");
  await reaches(ramp, "lobby");
  const piloted = await visit("?pilots=human,greedy#room=new");
  await reaches(piloted, "lobby");
  await expect(piloted.page.locator(".notices"), "the preset is duel").toBeEmpty();

  await game.open("#room=new");
  await expect
    .poll(() => game.advance(500).then(() => page.locator(".lobby").textContent()))
    .toMatch(/cannot be reached.*scripts\/serve/);
  expect(errors.splice(0).filter((error) => !error.includes("WebSocket"))).toEqual([]);
});
