// `bot_view`, and the workshop's starters, which run on it as they are.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "crosstail";
import { bot_view, Game } from "./library.mjs";

const SOLO = { width: 20, height: 16, walls: "solid" };
const WAYS = ["up", "down", "left", "right"];

let loads = 0;
/** A fresh copy, as each game has. */
const starter = (name) => import(`../../www/workshop/starters/${name}.js?${loads++}`);

test("a view is the state without its seed, and the rules without seed and pilots", () => {
  const game = new Game({ players: 2, map: "warp", pilots: ["greedy", "bot"], seed: 5 });
  const { seed: _, ...state } = game.state();
  const { seed: _seed, pilots: _pilots, ...options } = game.options();
  const { next, is_free, mark, ...data } = bot_view(game, 1);
  assert.deepEqual(data, { ...state, seat: 1, me: state.snakes[1], options });
  assert.equal(data.me, data.snakes[1]);
  assert.equal(mark([0, 0], "x"), undefined);

  const [head] = state.snakes[1].cells;
  data.me.cells.length = 0;
  data.width = 1;
  game.tick();
  assert.deepEqual([is_free(head), is_free(next(head, data.me.heading))], [false, true]);
});

test("next and is_free agree with the engine in every cell", () => {
  const melee = { players: 4, teams: [0, 0, 1, 1], collisions: "all", growth: 4, grows: "eater" };
  for (const [rules, killers] of [
    [{ map: "warp", rubble: true, players: 2 }, 0b0001],
    [{ ...melee, map: "clover", walls: "solid" }, 0b1101],
    [{ map: "bridges", growth: 9 }, 0b0001],
    [{ width: 6, height: 7, collisions: "none" }, 0],
  ]) {
    const game = new Game({ ...rules, pilots: Array(rules.players ?? 1).fill("careful"), seed: 2 });
    for (let round = 0; round < 5; round++) {
      for (let tick = 0; tick < 41; tick++) game.tick();
      const { next, is_free, width, height } = bot_view(game, 0);
      const cellAt = (index) =>
        index === null ? null : [index % width, Math.floor(index / width)];
      for (let index = 0; index < width * height; index++) {
        const [cell, tile] = [cellAt(index), game.tile(index)];
        const isFree =
          tile === "crossing" || (tile === "floor" && !(game.occupants(index) & killers));
        assert.equal(is_free(cell), isFree);
        for (const way of WAYS)
          assert.deepEqual(next(cell, way), cellAt(game.next_cell(index, way)));
      }
    }
  }
});

test("what is no cell is not free and leads nowhere, and a wrong argument is refused", () => {
  const game = new Game(SOLO);
  const { next, is_free } = bot_view(game, 0);
  for (const cell of [null, undefined, [], [-1, 1], [20, 0], [0, 16], [0.5, 2], [NaN, 0], 7]) {
    assert.deepEqual([is_free(cell), next(cell, "right")], [false, null]);
  }
  assert.throws(() => next([1, 1], "north"), { code: "bad-value", option: "direction" });
  assert.throws(() => bot_view(game, 1), { code: "bad-value", option: "seat" });
  assert.throws(() => bot_view({}, 0), { code: "bad-value", option: "game" });
  game.free();
  assert.throws(() => bot_view(game, 0), { code: "bad-value", option: "game" });
  assert.ok(!("makeView" in library));
});

test("a bot's seat takes commands, and is assisted", () => {
  const game = new Game({ pilots: ["bot"], reverse: true });
  assert.deepEqual([game.reverse(0), game.turn(0, "left"), game.tick()], [true, true, true]);
  const { pilot, assisted } = Game.from_replay(game.replay()).state().snakes[0];
  assert.deepEqual([pilot, assisted], ["bot", true]);
});

test("the greedy starter plays move for move as the pilot does on a plain board", async () => {
  const { move } = await starter("greedy");
  const shared = { players: 2, food: "shared", collisions: "all" };
  for (const rules of [
    SOLO,
    { width: 9, height: 9, beans: 3 },
    { ...SOLO, players: 2, growth: 5 },
    { ...SOLO, ...shared },
  ]) {
    for (let seed = 0; seed < 3; seed++) {
      const others = rules.players ? ["greedy"] : [];
      const [bot, pilot] = ["bot", "greedy"].map(
        (name) => new Game({ ...rules, seed, pilots: [name, ...others] }),
      );
      for (let goesOn = true; goesOn; ) {
        const view = bot_view(bot, 0);
        assert.deepEqual(view.me.cells[0], pilot.state().snakes[0].cells[0]);
        bot.turn(0, move(view));
        goesOn = bot.tick();
        assert.equal(pilot.tick(), goesOn);
      }
    }
  }
});

test("each starter grows longer than the one before", async (context) => {
  context.mock.method(console, "log", () => undefined);
  let dice = 1;
  context.mock.method(Math, "random", () => {
    dice = (dice * 48271) % 0x7fffffff;
    return dice / 0x7fffffff;
  });
  const totals = [];
  for (const name of ["random", "greedy", "flood", "tail"]) {
    let total = 0;
    for (let seed = 1; seed <= 6; seed++) {
      const { move } = await starter(name);
      const game = new Game({ ...SOLO, width: 10, height: 8, seed, pilots: ["bot"] });
      for (let tick = 0; tick < 800; tick++) {
        game.turn(0, move(bot_view(game, 0)));
        if (!game.tick()) break;
      }
      total += game.state().snakes[0].length;
    }
    totals.push(total);
  }
  assert.ok(
    totals.every((total, at) => at === 0 || total > totals[at - 1]),
    `${totals}`,
  );
});
