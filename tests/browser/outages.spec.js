// There is always a way back to one's seat.

import { Game } from "./support/game.js";
import { codeOf, expect, lobbyOf, reaches, test } from "./support/rooms.js";

async function meet(visit, query = "") {
  const host = await visit(`${query}#room=new`);
  const code = await codeOf(host);
  const guest = await visit(`#room=${code}`);
  await codeOf(guest);
  return { host, guest, code };
}

test("a reload or an outage in mid-round gets its seat back", async ({ visit, server }) => {
  const { host, guest, code } = await meet(visit, "?walls=wrap&speed=200");
  for (const game of [host, guest]) await game.ask("ready");
  const banner = guest.page.locator(".outage");
  const outage = () => server.outage(() => expect(banner).toContainText("Your seat is kept"));
  for (const interrupt of [() => guest.reload(), outage]) {
    await reaches(guest, "playing");
    await interrupt();
    await reaches(guest, "playing");
    await expect(banner).toBeHidden();
    expect((await guest.state()).room).toEqual({ code, seat: 1 });
    await expect(async () => {
      const isSideways = /left|right/.test((await host.snake(1)).heading);
      await guest.press(isSideways ? "KeyW" : "KeyA");
      const turned = { pilot: "human", heading: isSideways ? "up" : "left" };
      await expect.poll(() => host.snake(1), { timeout: 2000 }).toMatchObject(turned);
    }).toPass();
  }
});

test("a reload in an outage keeps trying, and changes made in one hold", async ({
  visit,
  server,
}) => {
  const { host, guest, code } = await meet(visit);
  await guest.button(/^Ready/).click();
  await expect(host.page.locator(".members .ready")).toHaveCount(1);

  await server.outage(async () => {
    await host.reload();
    await expect(lobbyOf(guest)).toContainText("Reconnecting…");
    await guest.button("Not ready").click();
    await guest.button("Name").click();
    await guest.page.getByRole("textbox", { name: "Your name" }).fill("Ada");
    await guest.press("Enter");
    await expect(guest.page.getByRole("dialog")).toBeHidden();
    // A page without a seat would have given up by now.
    await expect(lobbyOf(host)).toContainText("cannot be reached. Still trying");
  });
  await expect(host.page.locator(".members li").nth(1)).toHaveText(/Ada.*Not ready/);
  expect((await host.state()).room).toEqual({ code, seat: 0 });
});

test("the invitation brings back a closed tab's seat", async ({ visit }) => {
  const { host, guest, code } = await meet(visit);
  await guest.page.close();
  await expect(lobbyOf(host)).toContainText("Away");
  const again = new Game(await guest.page.context().newPage(), guest.url);
  await codeOf(await again.open(`#room=${code}`, { live: true }));
  expect((await again.state()).room).toEqual({ code, seat: 1 });
  await expect(host.page.locator(".members li")).toHaveCount(2);
});

test("leaving in an outage frees the seat once the line is back", async ({ visit, server }) => {
  const { host, guest } = await meet(visit);
  await server.outage(async () => {
    await expect(lobbyOf(guest)).toContainText("Reconnecting…");
    await guest.button("Leave").click();
    await guest.page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await expect(lobbyOf(guest)).toBeHidden();
    await guest.page.waitForTimeout(500);
  });
  await expect(lobbyOf(host)).toContainText("Free seat", { timeout: 15_000 });
});

test("frames that ask for a new room get theirs back after a reload", async ({ visit, server }) => {
  const { page } = await visit("");
  const body = '<iframe src="./?mode=blitz#room=new" width="400" height="500"></iframe>'.repeat(2);
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  async function visitHost(stored) {
    await page.goto(`${server.url}healthz`);
    if (stored) await page.evaluate(stored);
    await page.goto(`${server.url}host.html`);
    const lobbies = [0, 1].map((it) => page.locator("iframe").nth(it).contentFrame());
    for (const lobby of lobbies) await expect(lobby.locator(".members .own")).toHaveCount(1);
    return (await Promise.all(lobbies.map((it) => it.locator(".head h2 span").innerText()))).sort();
  }
  const codes = await visitHost();
  expect(codes[0]).not.toBe(codes[1]);
  expect(await visitHost()).toEqual(codes);

  const rememberClosedRooms = () => {
    const key = Object.keys(sessionStorage).find((it) => it.includes("frame-rooms"));
    sessionStorage.setItem(key, "A0000000 A0000001");
  };
  expect(await visitHost(rememberClosedRooms)).not.toContain(codes[0]);
});
