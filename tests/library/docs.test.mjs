// What the manual, the types and the example promise is true of the built library.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "./library.mjs";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const node = (args, input) =>
  execFileSync(process.execPath, args, { cwd: root, input, encoding: "utf8" });
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Lets an example that was written for a page fetch the wasm from the disk. */
const AS_IN_A_PAGE = `
  import { readFileSync as readFromDisk } from "node:fs";
  globalThis.fetch = async (url) =>
    new Response(readFromDisk(url), { headers: { "content-type": "application/wasm" } });`;
const LOADED = `import { bot_view, Game } from "./tests/library/library.mjs";`;

const examples = captures(read("docs/library.md"), /^```js\n(.*?)^```/gms);

test("the manual has examples", () => assert.ok(examples.length >= 4));

for (const [index, example] of examples.entries()) {
  test(`example ${index + 1} of docs/library.md prints what its comments say`, () => {
    const prelude = example.includes("import ") ? AS_IN_A_PAGE : LOADED;
    const program = prelude + example.replace('"./crosstail.js"', '"./dist/crosstail.js"');
    const printed = node(["--input-type=module"], program).trimEnd().split("\n");
    assert.deepEqual(printed, captures(example, /\/\/ => (.*)/g));
  });
}

test("the types declare exactly the methods that Game has", () => {
  const [members] = captures(read("dist/crosstail.d.ts"), /^export class Game \{(.*?)^\}/gms);
  const isMethod = (name) => !/^(__|length$|name$|prototype$)/.test(name);
  const methods = [Game, Game.prototype].flatMap(Object.getOwnPropertyNames).filter(isMethod);
  assert.deepEqual(captures(members, /^ {2}(?:static )?(\w+)\(/gm).sort(), methods.sort());
});

test("the example's own pilot plays a duel to its end, and prints a replay of it", () => {
  const printed = node(["examples/library/duel.mjs", "3"]);
  const { seed, tick, outcome, snakes } = Game.from_replay(/^ct\S+z$/m.exec(printed)[0]).state();
  assert.ok(seed === 3 && outcome && snakes[0].eaten > 5);
  assert.match(printed, new RegExp(`after ${tick} ticks`));
});
