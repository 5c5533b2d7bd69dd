// The games that tests/golden.rs plays natively must end the same in WebAssembly.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "./library.mjs";

const ARROWS = { "^": "up", ">": "right", v: "down", "<": "left" };
const games = JSON.parse(readFileSync(new URL("../fixtures/golden.json", import.meta.url), "utf8"));

function endOf(game) {
  const state = game.state();
  const snakes = state.snakes.map((snake) => ({ ...snake, cells: snake.cells.join(" ") }));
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
    assert.deepEqual(endOf(game), end);
    assert.equal(game.replay(), replay);
    assert.deepEqual(endOf(Game.from_replay(replay)), end);
  });
}
