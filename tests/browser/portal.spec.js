// The archive for game portals, unpacked and framed as a portal would.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { ROOT, serve } from "../../scripts/lib/browser.mjs";
import { expect } from "./support/game.js";
import { call, screenOf, test } from "./support/host.js";
import { findFaults } from "./support/layout.js";

const FILES = unzipSync(readFileSync(`${ROOT}dist/crosstail-portal.zip`));

for (const [width, height] of [
  [640, 360],
  [800, 450],
  [1920, 1080],
]) {
  test(`it fills ${width}×${height} and plays at once, with no storage or network`, async ({
    page,
    host,
  }) => {
    const portal = await serve("docs", {
      "/7/index.html": { body: Buffer.from(FILES["index.html"]) },
    });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    page.on("websocket", (socket) => requests.push(socket.url()));
    await page.setViewportSize({ width, height });
    // Without an origin of its own, a frame has no storage.
    await host(`<body style="margin:0"><iframe src="${portal.url}7/index.html" sandbox="allow-scripts" allow="fullscreen *"
      style="display:block;width:100vw;height:100vh;border:0"></iframe>`);
    const [, guest] = page.frames();
    await expect(guest.getByText("Press a direction")).toBeVisible();
    await expect(guest.getByRole("button", { name: "Mute" })).toBeVisible();
    await expect(guest.getByRole("button", { name: "Full screen" })).toHaveCount(0);
    expect((await guest.locator(".board").boundingBox()).height).toBeGreaterThan(0.65 * height);
    expect(await guest.evaluate(findFaults)).toEqual([]);

    await page.keyboard.press("ArrowLeft");
    await expect.poll(screenOf(page)).toBe("over");
    await expect(guest.getByRole("heading", { name: "Game over" })).toBeVisible();
    expect(await guest.evaluate(findFaults)).toEqual([]);
    await expect(guest.locator(".notices > *")).toHaveCount(0);
    await guest.getByRole("button", { name: "Replay" }).click();
    await guest.getByRole("button", { name: "Share" }).click();
    await expect(guest.getByRole("textbox", { name: "Link" })).not.toHaveValue(/127\.0\.0\.1/);
    await page.keyboard.press("Escape");
    await guest.getByRole("button", { name: "Menu" }).first().click();
    expect(await guest.evaluate(findFaults)).toEqual([]);
    await guest.getByRole("button", { name: "More games" }).click();
    await expect(guest.getByRole("button", { name: /^(Embed|Best scores)/ })).toHaveText(/^Best/);
    await guest.getByRole("button", { name: "Back", exact: true }).click();
    await guest.getByRole("button", { name: /^Campaign/ }).click();
    await guest.locator(".next").click();
    expect(await call(page, "state")).toMatchObject({ mode: "campaign", screen: "ready" });
    expect(requests.slice(1).filter((url) => !url.endsWith("favicon.ico"))).toEqual([
      `${portal.url}7/index.html`,
    ]);
    portal.close();
  });
}
