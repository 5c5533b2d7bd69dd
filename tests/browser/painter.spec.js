import { expect, row, test } from "./support/game.js";

/** Runs in the page: the bytes in which the canvas differs from a full repaint of the same moment. */
async function differenceFromRepaint() {
  // The clock is stopped, but a change of layout still reaches the game only in a real frame.
  await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  const canvas = document.querySelector("canvas");
  const read = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const painted = read();
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
  return read().reduce((count, byte, at) => count + (byte !== painted[at]), 0);
}

/** Runs in the page: the colour a little off a cell's centre, clear of its marking. */
function colourAt([x, y, columns]) {
  const canvas = document.querySelector("canvas");
  const size = canvas.width / columns;
  return [...canvas.getContext("2d").getImageData((x + 0.72) * size, (y + 0.72) * size, 1, 1).data];
}

const KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const CROWD = {
  players: 4,
  width: 12,
  height: 9,
  reverse: true,
  speed: 60,
  pilots: ["human", "human", "greedy", "greedy"],
  position: {
    snakes: [1, 3, 5, 7].map((y) => row(y, 9, 2)),
    beans: [
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
    ],
  },
};

for (const deviceScaleFactor of [1, 1.25, 2.625]) {
  for (const colorScheme of ["dark", "light"]) {
    test.describe(`ratio ${deviceScaleFactor}, ${colorScheme}`, () => {
      test.use({ deviceScaleFactor, colorScheme, viewport: { width: 330, height: 300 } });

      test("dirty cells equal a full repaint", async ({ game, page }) => {
        await game.remember({ grid: deviceScaleFactor === 1.25 ? "on" : "off" });
        await game.open();
        const seen = new Set();
        let dice = 7;
        for (const [seed, walls] of ["wrap", "solid", "wrap"].entries()) {
          await game.ask("start", { ...CROWD, seed, walls });
          for (let move = 0; move < 24; move++) {
            dice = (dice * 48271) % 2147483647;
            const before = await game.state();
            await game.press(KEYS[dice % 8]);
            await game.advance(40 + (dice % 70), dice % 3 ? 60 : 10);
            const { snakes } = await game.state();
            const cells = snakes.flatMap(({ alive, cells }) => (alive ? cells.map(String) : []));
            if (new Set(cells).size < cells.length) seen.add("crossing");
            if (snakes.some(({ alive }) => !alive)) seen.add("death");
            if (`${snakes[0].cells[1]}` === `${before.snakes[0].cells.at(-1)}`)
              seen.add("reversal");
            if (`${snakes[1].cells[1]}` === `${before.snakes[1].cells.at(-1)}`)
              seen.add("reversal");
            if (move % 4 === 3) expect(await page.evaluate(differenceFromRepaint)).toBe(0);
          }
        }
        expect([...seen].sort()).toEqual(["crossing", "death", "reversal"]);
      });
    });
  }
}

/** Both snakes can run on for ever, through a portal and over a crossing, past walls and beans. */
const MAZE = [
  "###..####..###..",
  "................",
  "..>..1..+..1....",
  "................",
  "..##......##....",
  "................",
  "..>...2...2..+..",
  "................",
  "................",
  "................",
];

for (const [name, use, turned] of [
  ["a level board", { viewport: { width: 420, height: 380 }, deviceScaleFactor: 1.25 }, false],
  ["tiny cells", { viewport: { width: 300, height: 130 }, colorScheme: "light" }, false],
  ["a turned board", { viewport: { width: 260, height: 640 }, hasTouch: true }, true],
]) {
  test.describe(name, () => {
    test.use(use);

    test("dirty cells equal a full repaint among walls, portals and rubble", async ({
      game,
      page,
    }) => {
      await game.open();
      await game.ask("start", {
        map: MAZE,
        walls: "wrap",
        players: 2,
        pilots: ["human", "careful"],
        food: "shared",
        beans: 9,
        rubble: true,
        reverse: true,
        speed: 60,
        seed: 3,
      });
      const seen = new Set();
      for (let move = 0; move < 40; move++) {
        await game.advance(37 + 11 * (move % 5), move % 3 ? 60 : 10);
        const { snakes, rubble } = await game.state();
        const [[headX], , [tailX]] = snakes[0].cells;
        if (Math.abs(headX - tailX) === 9) seen.add("portal");
        if (rubble.length > 0) seen.add("rubble");
        if (move % 2) expect(await page.evaluate(differenceFromRepaint)).toBe(0);
      }
      expect([...seen].sort()).toEqual(["portal", "rubble"]);
      const { width, height } = await page.locator("canvas").first().boundingBox();
      expect(height > width).toBe(turned);
    });
  });
}

test("dirty cells equal a full repaint in each world", async ({ game, page }) => {
  await game.open();
  for (const level of [2, 15, 21, 31, 35]) {
    await game.ask("start", { mode: "campaign", level });
    await game.advance(470, 60);
    expect((await game.state()).tick).toBeGreaterThan(1);
    expect(await page.evaluate(differenceFromRepaint)).toBe(0);
  }
});

test("a ghost shows, and leaves nothing behind when it moves or ends", async ({ game, page }) => {
  await game.open();
  await game.ask("start", { map: MAZE.with(9, "*..............."), walls: "wrap", speed: 60 });
  await game.ask("turn", { seat: 0, direction: "down" });
  await game.ask("turn", { seat: 0, direction: "right" });
  await game.ticks(7);
  await game.ask("turn", { seat: 0, direction: "up" });
  await game.ticks(5);
  expect(await game.screen()).toBe("over");

  await game.open(`#race=${await game.ask("replay")}`);
  const colour = () => page.evaluate(colourAt, [5, 3, 16]);
  await game.advance(0);
  const floor = await colour();
  await game.press("ArrowRight");
  await game.ticks(5);
  expect(await colour()).not.toEqual(floor);
  for (let move = 0; move < 14; move++) {
    await game.advance(47, 60);
    expect(await page.evaluate(differenceFromRepaint)).toBe(0);
  }
  expect([await game.screen(), await colour()]).toEqual(["playing", floor]);
});

for (const [theme, blend] of [
  ["light", (one, other) => Math.abs(one - other)],
  ["dark", (one, other) => 255 - Math.abs(one - other)],
]) {
  test(`snakes blend by difference on a ${theme} board, and are whole afterwards`, async ({
    game,
    page,
  }) => {
    const [first, second] = [
      [0x20, 0xc0, 0x90],
      [0xe0, 0x50, 0x30],
    ];
    await game.open(`?theme=${theme}&colors=20c090,e05030`);
    const column = [8, 7, 6, 5, 4, 3].map((y) => [15, y]);
    const position = {
      snakes: [row(6, 18, 0), column],
      beans: [
        [0, 0],
        [1, 0],
      ],
    };
    await game.ask("start", { mode: "duel", position });
    await game.advance(0);
    const colour = () => page.evaluate(colourAt, [15, 6, 24]);
    expect(await colour()).toEqual([...first.map((part, at) => blend(part, second[at])), 255]);
    await game.ticks(5);
    expect(await colour()).toEqual([...first, 255]);
  });
}

test("a frame paints only the cells that change", async ({ game, page }) => {
  await game.open();
  await game.ask("start", {
    mode: "classic",
    position: { snakes: [row(5, 40, 0)], beans: [[0, 0]] },
  });
  await game.advance(0);
  const cells = await page.evaluate(() => {
    const context = document.querySelector("canvas").getContext("2d");
    const places = new Set();
    context.setTransform = function (size, ...rest) {
      places.add(`${Math.floor(rest[3] / size)},${Math.floor(rest[4] / size)}`);
      CanvasRenderingContext2D.prototype.setTransform.call(this, size, ...rest);
    };
    window.advance(100, 10);
    return places.size;
  });
  expect(cells).toBeGreaterThan(1);
  expect(cells).toBeLessThanOrEqual(12);
});

test("a resize and a change of theme repaint everything", async ({ game, page }) => {
  await game.open();
  const corner = () => game.advance(0).then(() => page.evaluate(colourAt, [0, 0, 20]));
  expect(await corner()).toEqual([0x1b, 0x12, 0x33, 255]);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(corner).toEqual([0xff, 0xfb, 0xf2, 255]);
  await page.setViewportSize({ width: 414, height: 600 });
  await expect(page.locator("canvas")).toHaveAttribute("width", "400");
  expect(await page.evaluate(differenceFromRepaint)).toBe(0);
});
