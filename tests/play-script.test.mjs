// The README's first command: scripts/play serves a game that plays, and needs no Node.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { ask, LAUNCH, ROOT, serve } from "../scripts/lib/browser.mjs";

/** A folder for the front of PATH, in which Node and npm only fail. */
function hideNode() {
  const folder = `${ROOT}target/no-node`;
  mkdirSync(folder, { recursive: true });
  for (const name of ["node", "npm", "npx"])
    writeFileSync(`${folder}/${name}`, "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  return folder;
}

async function freeAddress() {
  const { url, close } = await serve("docs");
  close();
  return new URL(url);
}

/** Gives once Trunk has built the game and listens, or throws all that it printed. */
async function served(child) {
  let printed = "";
  const listening = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        printed += text;
        if (printed.includes("server listening")) resolve(true);
      });
    }
  });
  const isListening = await Promise.race([listening, once(child, "close").then(() => false)]);
  assert.ok(isListening && printed.includes("success"), printed);
}

test("scripts/play serves a game that plays", { timeout: 30 * 60_000 }, async (context) => {
  const { port, href } = await freeAddress();
  const env = { ...process.env, NO_COLOR: "1", PATH: `${hideNode()}:${process.env.PATH}` };
  const child = spawn(`${ROOT}scripts/play`, ["--port", port], { env });
  context.after(() => child.kill());
  await served(child);

  const browser = await chromium.launch(LAUNCH);
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(`${href}?mode=solo`);
  await page.evaluate(ask, ["ping"]);
  await page.keyboard.press("ArrowLeft");
  const state = () => page.evaluate(ask, ["state"]);
  await expect.poll(state, { timeout: 30_000 }).toMatchObject({
    screen: "over",
    snakes: [{ heading: "left", cause: "wall" }],
  });
  await expect(page.locator("canvas").first()).toBeVisible();
  assert.deepEqual(errors, []);
  assert.equal(await page.evaluate(() => navigator.serviceWorker.getRegistration()), undefined);
});
