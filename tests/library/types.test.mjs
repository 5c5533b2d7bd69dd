// The library's types are held against real values.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTypes } from "../support/types.mjs";
import { Game, preset } from "./library.mjs";

function refusal(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was refused");
}

/** The words that an error offers, as in "up, down or left". */
const offered = (action) => refusal(action).accepts.split(/, | or /);
const valuesOf = (option) => offered(() => new Game({ [option]: "?" }));

function* samples() {
  const position = { snakes: [["1,0", "0,0"]], beans: ["3,3"] };
  const melee = { players: 4, map: "clover", food: "shared", collisions: "all", rubble: true };
  const labels = { names: ["a", "b", "c", "d"], title: "t" };
  for (const options of [
    { position, walls: "solid", speed: 50 },
    { players: 2, walls: "solid" },
    { ...melee, ...labels, pilots: ["greedy", "rival1", "novice", "careful"], goal: 20 },
  ]) {
    const game = new Game({ ...options, seed: 1 });
    yield ["ReturnType<Game['options']>", game.options()];
    yield ["ReturnType<Game['state']>", game.state()];
    yield ["ReturnType<Game['turn']>", game.turn(0, "right")];
    yield ["ReturnType<Game['reverse']>", game.reverse(0)];
    yield ["ReturnType<Game['tick']>", game.tick()];
    for (let tick = 0; tick < 2000 && game.tick(); tick++);
    yield ["ReturnType<Game['state']>", game.state()];
    yield ["ReturnType<Game['replay']>", game.replay()];
    yield ["ReturnType<Game['occupants']>", game.occupants(0)];
    yield ["ReturnType<Game['next_cell']>", game.next_cell(0, "up")];
    yield ["ReturnType<Game['next_cell']>", game.next_cell(3, "right")];
  }
  for (const options of [{ width: 1 }, { colour: 1 }, { map: "../.x" }]) {
    yield ["Omit<CrosstailError, keyof Error>", { ...refusal(() => new Game(options)) }];
  }

  // A record must have every word of its type as a key, and no other.
  const record = (type, words) => [
    `Record<${type}, 0>`,
    Object.fromEntries(words.map((it) => [it, 0])),
  ];
  const game = new Game({ map: "clover" });
  yield record(
    "keyof Options",
    offered(() => new Game({ "?": 0 })),
  );
  yield record(
    "Direction",
    offered(() => game.turn(0, "?")),
  );
  yield record(
    "PilotName",
    offered(() => game.set_pilot(0, "?")),
  );
  yield record(
    "Tile",
    Array.from(game.dirty_cells(), (cell) => game.tile(cell)),
  );
  yield record(
    'NonNullable<PresetRequest["mode"]>',
    offered(() => preset({ mode: "?" })),
  );
  yield ["Options", preset({ level: 8 })];
  for (const option of ["walls", "collisions", "food", "grows", "deal"]) {
    yield record(`NonNullable<Options["${option}"]>`, valuesOf(option));
  }
}

test("real states, options, errors and words satisfy crosstail.d.ts", () => {
  const names = "CrosstailError, Direction, Game, Options, PilotName, PresetRequest, Tile";
  checkTypes("dist/crosstail.js", names, samples());
});
