// The real server, behind a proxy that delays everything, and pages that play through it.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { spawnServer } from "../../../scripts/lib/server.mjs";
import { test as base, expect, Game, watchErrors } from "./game.js";

export { expect };

/** Each way, in ms. */
const DELAY = 75;

/** Starts the server that `cargo test` or `cargo build -p crosstail-server` built. */
export async function startServer(...flags) {
  const server = await spawnServer("debug", flags);
  const { port } = server.url;

  const sockets = new Set();
  let isDown = false;
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    // In an outage the page still loads, as it would from its offline copy.
    near.once("data", (bytes) => isDown && bytes.includes("GET /rooms/") && near.destroy());
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), DELAY));
      from.on("close", () => setTimeout(() => to.end(), DELAY));
      from.on("error", () => to.destroy());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    cut,
    /** Cuts every line, and lets nobody into a room until `meanwhile` is done. */
    async outage(meanwhile) {
      isDown = true;
      cut();
      await meanwhile();
      isDown = false;
    },
    close() {
      proxy.close();
      cut();
      server.close();
    },
  };
}

export const test = base.extend({
  /** The server's, with spaces between. */
  flags: ["", { option: true }],

  server: async ({ flags }, use) => {
    const server = await startServer(...flags.split(" ").filter(Boolean));
    await use(server);
    server.close();
  },

  /** Opens the server's page for another player, with storage of their own. */
  visit: async ({ browser, server, errors }, use) => {
    const contexts = [];
    await use(async (address, settings = {}, device = {}) => {
      const context = await browser.newContext({
        viewport: { width: 520, height: 640 },
        reducedMotion: "reduce",
        ...device,
      });
      contexts.push(context);
      const game = new Game(await context.newPage(), server.url);
      watchErrors(game.page, errors);
      await game.remember(settings);
      return game.open(address, { live: true });
    });
    for (const context of contexts) await context.close();
    forgiveSockets(errors);
  },
});

/** A browser logs an error for each socket that does not open. */
export function forgiveSockets(errors) {
  errors.push(...errors.splice(0).filter((error) => !error.startsWith("WebSocket connection")));
}

export const reaches = (game, screen) =>
  expect.poll(game.screen, { intervals: [100], timeout: 40_000 }).toBe(screen);

/** Waits for the lobby. */
export async function codeOf(game) {
  await reaches(game, "lobby");
  return (await game.state()).room.code;
}

/** What a room lays over the board: its lobby, or why the page is not in it. */
export const lobbyOf = (game) => game.page.locator(".lobby");
