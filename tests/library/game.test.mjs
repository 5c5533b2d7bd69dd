import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { Game, memory } from "./library.mjs";

const row = (y, ...columns) => columns.map((x) => [x, y]);

test("the state is plain data, with every field", () => {
  const game = new Game({ seed: 7, position: { snakes: [row(0, 1, 0)], beans: [[3, 9]] } });
  assert.deepEqual(game.state(), {
    ...{ tick: 0, width: 48, height: 32, seed: 7, interval: 98, outcome: null, winner: null },
    ...{ time: 0, beans: [{ cell: [3, 9], seat: 0 }], rubble: [], eased: false },
    snakes: [
      {
        ...{ team: 0, pilot: "human", alive: true, cause: null, heading: "right", length: 2 },
        ...{ owed: 0, eaten: 0, cells: row(0, 1, 0), bean: [3, 9], assisted: false },
      },
    ],
  });
});

test("changing a state, or the options afterwards, does not change the game", () => {
  const options = { seed: 1, players: 2, teams: [0, 1] };
  const game = new Game(options);
  options.teams[0] = 9;
  game.state().snakes[0].cells.pop();
  assert.deepEqual(game.state(), new Game({ seed: 1, players: 2 }).state());
});

test("options that are left out or undefined keep their defaults, and a seed is drawn", () => {
  const games = [new Game(), new Game({}), new Game({ width: undefined }), new Game(undefined)];
  const states = games.map((game) => game.state());
  assert.ok(states.every(({ width, height }) => width === 48 && height === 32));
  assert.ok(new Set(states.map(({ seed }) => seed)).size > 1);
});

test("letter case and spaces in a value do not matter", () => {
  const game = new Game({ seed: " 7", walls: " Solid ", pilots: ["HUMAN"], reverse: "True" });
  const plain = new Game({ seed: 7, walls: "solid", reverse: true });
  assert.equal(game.replay(), plain.replay());
  assert.equal(game.turn(0, " LEFT"), true);
});

test("turn and reverse tell whether they were queued", () => {
  const game = new Game({ reverse: true });
  const turns = ["up", "down", "left", "up", "right", "down"].map((way) => game.turn(0, way));
  assert.deepEqual(turns, [false, false, true, true, true, false]);
  assert.deepEqual([game.reverse(0), game.reverse(0), new Game().reverse(0)], [true, false, false]);
  game.tick();
  assert.deepEqual(game.state().snakes[0].cells[0], [24, 13]);
});

test("tick is true until the outcome", () => {
  const game = new Game({ players: 2, width: 8, height: 8, walls: "solid", seed: 1 });
  game.turn(0, "left");
  assert.deepEqual(
    [game.tick(), game.tick(), game.tick(), game.tick()],
    [true, true, false, false],
  );
  const { tick, outcome, winner, snakes } = game.state();
  assert.deepEqual([tick, outcome, winner], [3, "won", 1]);
  assert.deepEqual([snakes[0].alive, snakes[0].cause, snakes[0].bean], [false, "wall", null]);
});

test("a picture painted from dirty cells and occupants equals the state at every tick", () => {
  const [width, height] = [12, 9];
  const game = new Game({ players: 4, width, height, pilots: Array(4).fill("greedy"), seed: 2 });
  const picture = new Array(width * height);
  do {
    const dirty = game.dirty_cells();
    assert.ok(dirty instanceof Uint32Array && new Set(dirty).size === dirty.length);
    for (const cell of dirty) picture[cell] = game.occupants(cell);

    const expected = new Array(width * height).fill(0);
    game.state().snakes.forEach(({ alive, cells, bean }, seat) => {
      for (const [x, y] of alive ? cells : []) expected[y * width + x] |= 1 << seat;
      if (bean) expected[bean[1] * width + bean[0]] |= 16 << seat;
    });
    assert.deepEqual(picture, expected);
  } while (game.tick());
  assert.ok(game.state().tick > 20);
});

test("every pilot can take a seat, eat, and give it back", () => {
  for (const name of ["novice", "greedy", "careful", "expert"]) {
    const game = new Game({ width: 10, height: 10, seed: 1 });
    game.set_pilot(0, name);
    for (let tick = 0; tick < 500 && game.state().snakes[0].eaten === 0; tick++) game.tick();
    const { pilot, eaten } = game.state().snakes[0];
    assert.deepEqual([pilot, eaten], [name, 1]);
    game.set_pilot(0, "human");
    assert.equal(game.state().snakes[0].pilot, "human");
  }
});

test("a replay is safe in an address, opens at any tick, and can be played on", () => {
  const game = new Game({ seed: 9, pilots: ["greedy"] });
  const states = [game.state()];
  while (states.length <= 60 && game.tick()) states.push(game.state());
  const text = game.replay();
  assert.equal(encodeURIComponent(text), text);
  for (const state of states) assert.deepEqual(Game.from_replay(text, state.tick).state(), state);
  assert.deepEqual(Game.from_replay(`https://example.org/#replay=${text}.\n`).state(), states[60]);

  const branch = Game.from_replay(text, 59);
  branch.tick();
  assert.equal(branch.replay(), text);
});

test("a map is its text, its rows, its code or its name", () => {
  const rows = ["........", "..>..1..", "........", ".#..+...", "..1.....", "........"];
  const game = new Game({ map: rows, walls: "solid", seed: 1 });
  const { map, width, height } = game.options();
  assert.deepEqual([encodeURIComponent(map), width, height], [map, 8, 6]);
  for (const same of [map, rows.join("/"), `\ufeff${rows.join(" \r\n")}\r\n`]) {
    assert.equal(new Game({ map: same, walls: "solid", seed: 1 }).replay(), game.replay());
  }
  assert.deepEqual(
    [0, 25, 13, 28].map((cell) => game.tile(cell)),
    ["floor", "wall", "portal", "crossing"],
  );
  const steps = [game.next_cell(12, "right"), game.next_cell(24, "right"), game.next_cell(0, "up")];
  assert.deepEqual(steps, [35, null, null]);
  assert.equal(new Game({ map: " Maze" }).options().map, "maze");
});

test("options() starts the same game, and a clone plays on as the original does", () => {
  const labels = { names: ["Ann, B", "小明🐍"], title: "A & b" };
  const rules = { players: 2, map: "warp", food: "shared", beans: 3, rubble: true };
  const position = { snakes: [row(0, 1, 0)], beans: [[3, 9]] };
  for (const options of [
    { ...rules, ...labels, pilots: ["rival8", "careful"] },
    { position, pilots: ["novice"] },
  ]) {
    const game = new Game(options);
    const whole = JSON.parse(JSON.stringify(game.options()));
    assert.deepEqual({ ...whole, ...options }, whole);
    const again = new Game(whole);
    for (let tick = 0; tick < 30; tick++) for (const it of [game, again]) it.tick();
    const clone = game.clone();
    for (const it of [game, again, clone]) for (let tick = 0; tick < 100; tick++) it.tick();
    game.free();
    assert.deepEqual([clone.state(), clone.replay()], [again.state(), again.replay()]);
    assert.deepEqual(Game.from_replay(clone.replay()).options(), whole);
  }
});

test("a thousand games that are freed take no more memory than the first ten", () => {
  const play = (count) => {
    for (let seed = 0; seed < count; seed++) {
      const game = new Game({ seed, players: 2, walls: "solid" });
      while (game.tick()) game.dirty_cells();
      Game.from_replay(game.replay()).free();
      game.state();
      game.free();
    }
    return memory.buffer.byteLength;
  };
  assert.equal(play(10), play(1000));
});

test("it runs in a worker", async () => {
  const library = JSON.stringify(import.meta.resolve("./library.mjs"));
  const program = `import(${library}).then(({ Game }) =>
    require("node:worker_threads").parentPort.postMessage(new Game({ seed: 3 }).state()))`;
  const [state] = await once(new Worker(program, { eval: true }), "message");
  assert.deepEqual(state, new Game({ seed: 3 }).state());
});
