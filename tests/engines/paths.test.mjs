// The main paths in Firefox and WebKit. Run it through scripts/test-engines.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { ask, serve } from "../../scripts/lib/browser.mjs";
import { portalFile, serveHeld } from "../browser/support/held-site.js";
import { Library } from "../browser/support/library.js";
import { startServer } from "../browser/support/rooms.js";
import { firefox, until, webkit } from "./drivers.mjs";

const line = (length, cell) => Array.from({ length }, (_, index) => cell(index));

function countWalls(replay) {
  const game = Library.from_replay(replay);
  const { width, height } = game.state();
  return line(width * height, (cell) => game.tile(cell)).filter((tile) => tile === "wall").length;
}

/** Runs in the page: the colour near a corner of a cell of the duel's board. */
function colourAt([x, y]) {
  const canvas = document.querySelector("canvas");
  const size = canvas.width / 24;
  const { data } = canvas.getContext("2d").getImageData((x + 0.72) * size, (y + 0.72) * size, 1, 1);
  return data.join();
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  describe(name, () => {
    let [browser, site, server] = [];
    const call = (method, params) => browser.run(ask, [method, params]);
    const reaches = (screen) =>
      until(async () => {
        const state = await call("state");
        // A browser that is still starting up can stall for a second, which pauses the game.
        if (state.screen === "paused" && !state.room) await call("resume");
        assert.equal(state.screen, screen);
        return state;
      }, screen);
    const open = async (url) => {
      await browser.open("about:blank");
      await browser.open(url);
      await call("ping");
    };
    const picture = (screen) =>
      process.env.SHOTS && browser.picture(`${process.env.SHOTS}/${name}-${screen}.png`);

    before(async () => {
      [browser, site, server] = await Promise.all([launch(), serve("dist"), startServer()]);
    });
    after(async () => {
      site.close();
      server.close();
      await browser.close();
    });

    it("plays a solo game by keyboard from a file, and opens its replay link", async () => {
      await open(new URL("../../dist/index.html", import.meta.url).href);
      await browser.press("a");
      const { snakes } = await reaches("over");
      assert.deepEqual([snakes[0].cause, snakes[0].heading], ["wall", "left"]);
      await open(`${site.url}#replay=${await call("replay")}`);
      await until(async () => (await call("state")).outcome, "the replay's end");
      assert.deepEqual((await reaches("replay")).snakes, snakes);
      await picture("replay");
    });

    it("plays the head of the file, and the rest takes that game over", async (context) => {
      // A driver waits for its page to load, and not for a frame that is added later.
      const held = await serveHeld({ file: portalFile() });
      context.after(held.close);
      await browser.open(`${held.url}blank`);
      await browser.run(() => {
        document.body.innerHTML = '<iframe src="/" width="700" height="500"></iframe>';
      });
      const count = (selector) =>
        browser.run((it) => frames[0].document.querySelectorAll(it).length, selector);
      await until(() => count("canvas"), "the opening's board");
      await browser.press("a");
      await until(() => count(".result,.paused"), "the opening's game");
      await picture("opening");
      held.sendRest();
      await until(() => count("dialog"), "the page");
      const { snakes } = await reaches("over");
      assert.deepEqual([snakes[0].cause, snakes[0].heading], ["wall", "left"]);
    });

    it("starts a game from the menu", async () => {
      await open(site.url);
      await browser.press("e");
      await reaches("menu");
      await picture("menu");
      await browser.press("4");
      assert.equal((await reaches("ready")).snakes.length, 4);
      await picture("lesson");
    });

    for (const [theme, expected] of [
      ["light", "192,112,96,255"],
      ["dark", "63,143,159,255"],
    ]) {
      it(`blends a duel's overlap on a ${theme} board`, async () => {
        await open(`${site.url}?theme=${theme}&colors=20c090,e05030`);
        const snakes = [line(16, (at) => [17 - at, 10]), line(12, (at) => [15, 11 - at])];
        await call("start", {
          mode: "duel",
          speed: 1000,
          position: {
            snakes,
            beans: [
              [0, 0],
              [1, 0],
            ],
          },
        });
        await until(async () => (await call("state")).tick > 0, "a tick");
        await call("pause");
        assert.equal(await browser.run(colourAt, [15, 10]), expected);
        await picture(theme);
      });
    }

    it("keeps a campaign level across a reload", async () => {
      await open(`${site.url}?level=17`);
      await picture("level");
      await browser.press("d");
      await until(async () => (await call("state")).tick > 0, "a tick");
      await call("pause");
      const { tick, snakes } = await call("state");
      await browser.reload();
      const after = await call("state");
      assert.deepEqual([after.screen, after.tick, after.snakes], ["paused", tick, snakes]);
    });

    it("runs a race from a link, against its ghost", async () => {
      await open(site.url);
      await call("start", { map: ["..>.***.", ...line(5, () => "........")], walls: "solid" });
      const { time } = await reaches("over");
      await open(`${site.url}#race=${await call("replay")}`);
      assert.equal((await reaches("ready")).ghost.tick, 0);
      await browser.press("d");
      const result = await reaches("over");
      assert.deepEqual([result.outcome, result.time], ["won", time]);
      await picture("challenge");
    });

    it("draws a wall in the editor, and plays it", async () => {
      await open(`${site.url}#edit`);
      await reaches("editor");
      for (const key of ["1", " "]) await browser.press(key);
      await picture("editor");
      await browser.press("p");
      await reaches("ready");
      assert.equal(countWalls(await call("replay")), 1);
      await browser.press("p");
      await reaches("editor");
    });

    it("plays in a sandboxed frame of another origin", async () => {
      site.extra["/host.html"] = {
        body: `<iframe sandbox="allow-scripts" width="400" height="400" src="${server.url}"></iframe>`,
      };
      await open(`${site.url}host.html`);
      await call("start", { width: 6, height: 6, speed: 10, pilots: ["expert"] });
      assert.equal((await reaches("over")).outcome, "won");
    });

    it("plays a round in a room", async () => {
      await open(`${server.url}?pilots=human,careful#room=new`);
      await reaches("lobby");
      await picture("lobby");
      await call("ready");
      await reaches("ready");
      await browser.press("a");
      const { snakes, winner } = await reaches("over");
      assert.deepEqual([snakes[0].heading, winner], ["left", 1]);
    });
  });
}
