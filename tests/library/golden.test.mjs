// The games that tests/golden.rs plays natively must end the same in WebAssembly.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "./library.mjs";

const ARROWS = { "^": "up", ">": "right", v: "down", "<": "left" };
const read = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));
const games = [...read("golden.json"), ...read("golden-2.json")];

/** The fields that the fixture's release had. */
const released = (value, frozen) =>
  Object.fromEntries(Object.keys(frozen).map((key) => [key, value[key]]));

/** A replay's bytes without its version and checksum, which differ between the two formats. */
const contents = (replay) => Buffer.from(replay.slice(2, -1), "base64url").subarray(4, -4);

function endOf(game, end) {
  const state = released(game.state(), end);
  const snakes = state.snakes.map((snake) => ({
    ...released(snake, end.snakes[0]),
    cells: snake.cells.join(" "),
  }));
  return { ...state, snakes };
}

for (const { name, options, script, end, replay } of games) {
  test(`golden game: ${name}`, () => {
    const game = new Game(options);
    for (let tick = 0; tick < script[0].length; tick++) {
      script.forEach((line, seat) => {
        if (line[tick] === "R") game.reverse(seat);
        else if (line[tick] !== ".") game.turn(seat, ARROWS[line[tick]]);
      });
      game.tick();
    }
    assert.deepEqual(endOf(game, end), end);
    assert.deepEqual(contents(game.replay()), contents(replay));
    assert.deepEqual(endOf(Game.from_replay(replay), end), end);
  });
}
