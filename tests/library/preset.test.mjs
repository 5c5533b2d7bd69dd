import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, preset } from "./library.mjs";

test("a preset's options start its game, with a seed only where the game has one", () => {
  const daily = preset({ mode: "daily", day: "2026-12-01" });
  assert.deepEqual(new Game(daily).options(), daily);
  assert.equal(daily.seed, Date.parse("2026-12-01") / 86_400_000);
  assert.equal(preset({ level: 1, day: undefined }).title, "Garden path");
  assert.equal("seed" in preset({ mode: "race" }), false);
});

test("a wrong request is refused by name", () => {
  for (const [request, option] of [
    [undefined, "preset"],
    [{ mode: "daily" }, "day"],
    [{ mode: "campaign", level: 1.5 }, "level"],
    [{ mode: "solo", width: 9 }, "width"],
  ]) {
    assert.throws(() => preset(request), { option });
  }
});
