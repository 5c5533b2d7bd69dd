// Getting into a room, and playing there.

import { ask } from "../../scripts/lib/browser.mjs";
import { codeOf, expect, forgiveSockets, lobbyOf, reaches, test } from "./support/rooms.js";

test("a duel by link, with a spectator, a replay and a rematch", async ({ visit }) => {
  const host = await visit("", { rounds: 2 });
  await host.menu("Play with friends");
  await host.page.getByRole("textbox", { name: "Your name" }).fill("<b>Host</b>");
  await host.button("Create a room").click();
  const link = await host.page.getByRole("textbox", { name: "Link" }).inputValue();
  const guest = await visit(link.replace(host.url, ""), { name: "Ada" });
  await expect(guest.page.locator(".members b").first()).toHaveText("<b>Host</b>");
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
  await expect(lobbyOf(guest)).toContainText("You win the match!");
  await expect(lobbyOf(spectator)).toContainText("Ada wins the match");
  const { snakes } = await host.state();
  expect(snakes[0]).toMatchObject({ cause: "wall", heading: "left" });
  expect((await spectator.state()).snakes).toEqual(snakes);

  await spectator.button("Round 2").click();
  await expect.poll(async () => (await spectator.snake()).cause).toBe("wall");
  await spectator.button("Close the replay").click();

  // The winner's seat goes to the spectator, and the win does not.
  await guest.button("Leave").click();
  await guest.page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await expect.poll(async () => (await spectator.state()).room.seat).toBe(1);
  await expect(lobbyOf(spectator)).toContainText("Ada wins the match");
  for (const game of [host, spectator]) await game.button(/^Ready/).click();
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
  await expect(lobbyOf(guest)).toContainText("Careful 3 & Careful 4 win", {
    timeout: 40_000,
  });
  await reaches(host, "lobby");
  expect((await guest.state()).snakes).toEqual((await host.state()).snakes);
});

test("the host sets the rules, removes a player, and starts without an idle one", async ({
  visit,
}) => {
  const host = await visit("#room=new");
  const code = await codeOf(host);
  const guest = await visit(`#room=${code}`);
  await host.button(/^Duel$/).click();
  await expect(lobbyOf(guest), "the pace takes one press").toContainText("Duel");
  await host.button("Rules").click();
  await host.button("Wrapping").click();
  await expect(host.button("Wrapping")).toHaveAttribute("aria-pressed", "true");
  await expect(lobbyOf(guest)).toContainText("Wrapping");
  await host.page.getByRole("slider", { name: "Width" }).focus();
  for (let repeat = 0; repeat < 80; repeat++) await host.page.keyboard.down("ArrowRight");
  await host.page.keyboard.up("ArrowRight");
  await expect(lobbyOf(guest), "a held key is no flood").toContainText("104×18");
  await host.button("Close").click();
  await host.press("KeyE", "Digit1", "Enter");
  expect(await host.screen(), "the menu leads back to the room").toBe("lobby");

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

test.describe("with a public address", () => {
  test.use({ flags: "--public-url https://example.com/snake/" });

  test("an invitation that is copied at localhost has that address", async ({ visit }) => {
    const host = await visit("#room=new");
    const link = `https://example.com/snake/#room=${await codeOf(host)}`;
    await expect(host.page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
    await expect(lobbyOf(host)).not.toContainText("only on this computer");
  });
});

test("a wrong code can be corrected", async ({ visit }) => {
  const code = await codeOf(await visit("#room=new"));
  const lost = await visit("#room=AAAAAAAA");
  await expect(lobbyOf(lost)).toContainText("This room is gone");
  const field = lost.page.getByRole("textbox", { name: "Room code" });
  await expect(field).toHaveValue("AAAAAAAA");
  await field.fill(code);
  await lost.press("Enter");
  expect(await codeOf(lost)).toBe(code);
});

test("a rule that no room can play is named, and the room opens all the same", async ({
  visit,
}) => {
  const ramp = await visit("?speed=ramp#room=new");
  await expect(ramp.page.locator(".notices")).toContainText(/speed/i);
  await reaches(ramp, "lobby");
});

test("a static host knows that it has no rooms, and offers what works", async ({
  game,
  page,
  errors,
}) => {
  await game.open();
  await game.menu("Play with friends");
  await expect(page.getByText("Online rooms need a game server")).toBeVisible();
  await expect(game.button("Create a room")).toHaveCount(0);
  await expect(game.button(/challenge|race/i)).toBeVisible();

  await game.open("#room=new");
  await expect
    .poll(() => game.advance(500).then(() => lobbyOf(game).textContent()))
    .toMatch(/cannot be reached.*need a game server.*Other ways to play/);
  await game.button("Leave").click();
  expect([await game.screen(), page.url()]).toEqual(["ready", game.url]);
  forgiveSockets(errors);
});

test("another server gets no token, and no name without a press", async ({ visit, server }) => {
  const game = await visit("#room=new", { name: "Ada" });
  const code = await codeOf(game);
  const heard = [];
  await game.page.routeWebSocket(/other\.test/, (socket) =>
    socket.onMessage((it) => heard.push(it)),
  );
  await game.page.goto(`${server.url}?server=other.test#room=${code}`);
  await expect.poll(() => heard.length).toBeGreaterThan(0);
  expect(`${Buffer.concat(heard)}`).not.toMatch(/Ada|[\da-f]{32}/);

  const guest = await visit(`?server=${server.url}#room=${code}`, { name: "Bo" });
  await guest.button("Join as Bo").click();
  await expect(guest.page.locator(".members .own")).toContainText("Bo");
});

test("Enter makes the player ready after a click or an arrow in the lobby", async ({ visit }) => {
  const host = await visit("#room=new");
  await codeOf(host);
  for (const before of [() => host.button("Copy link").click(), () => host.press("ArrowUp")]) {
    await before();
    await host.press("Enter");
    await host.button("Not ready").click();
  }
  await host.button("Rules").focus();
  await expect(host.page.locator(".lobby .main kbd")).toBeHidden();
});

test("the host ends a match that nobody plays", async ({ visit }) => {
  const host = await visit("?walls=wrap#room=new");
  await codeOf(host);
  await host.button("Give up the seat, and watch").click();
  await host.button("Start now").click();
  await host.button("End the match").click();
  await reaches(host, "lobby");
});

test("a code that is too short is said to be so", async ({ visit }) => {
  const game = await visit("#room=AAAAAAAA");
  await game.page.getByRole("textbox", { name: "Room code" }).fill("A10");
  await game.press("Enter");
  await expect(game.page.locator(".notices")).toContainText("A room's code has 8 letters");
});
