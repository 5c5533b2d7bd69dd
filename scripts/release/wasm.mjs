// Reads what wasm-bindgen wrote, and shrinks it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";

/** The package's own script, as the shim that npm makes for it cannot be run on Windows. */
const WASM_OPT = "node_modules/binaryen/bin/wasm-opt";

/** What Rust's wasm target uses, and every supported browser has. */
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
].map((name) => `--enable-${name}`);

const FOR_SIZE = [
  "--strip-debug",
  // Inlining a large function hides its likeness to others from gzip.
  "--one-caller-inline-max-function-size=20",
  // Memory starts as zeros, and its lowest part is the far end of the stack.
  "--zero-filled-memory",
  "--low-memory-unused",
  // Rebuilds the control flow, and then finds values that never change in the whole program.
  ...["--flatten", "--rereloop", "-Oz", "--gufa", "-Oz"],
  // The copies of a generic function then lie together, where gzip finds them.
  "--reorder-functions-by-name",
];
const PASSES = { opening: FOR_SIZE, page: FOR_SIZE, library: ["--strip-debug", "-O3"] };

/** @typedef {{ wasm: Buffer, glue: string }} Build The module, and the path of its JavaScript. */

/** @type {(name: keyof typeof PASSES | "draft") => Build} */
export const readBuild = (name) => ({
  wasm: readFileSync(`target/bound/${name}/crosstail_bg.wasm`),
  glue: `target/bound/${name}/crosstail.js`,
});

/**
 * Runs a slow step that writes the file at `path`, unless it last did so from the same inputs.
 * @param {string} path
 * @param {(Buffer | string)[]} inputs
 * @param {() => unknown} write
 */
async function cached(path, inputs, write) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input);
  const [stamp, stampPath] = [hash.digest("hex"), `${path}.inputs`];
  if (!existsSync(stampPath) || readFileSync(stampPath, "utf8") !== stamp) {
    await write();
    writeFileSync(stampPath, stamp);
  }
  return readFileSync(path);
}

/** @type {(name: keyof typeof PASSES) => Promise<Build>} */
export async function optimise(name) {
  const { wasm, glue } = readBuild(name);
  const [input, output] = ["crosstail_bg", "small"].map(
    (file) => `target/bound/${name}/${file}.wasm`,
  );
  const command = [WASM_OPT, input, "-o", output, ...FEATURES, ...PASSES[name]];
  const run = () => execFileSync(process.execPath, command);
  return { wasm: await cached(output, [wasm, ...command], run), glue };
}

/** Zopfli takes its time to write a gzip that is a twentieth smaller. @param {Build} build */
export function gzipTightly({ wasm, glue }) {
  const path = join(dirname(glue), "small.wasm.gz");
  // Code and data of many kinds need more blocks than the default limit allows.
  const options = { numiterations: 5, blocksplittingmax: 0 };
  return cached(path, [wasm], async () => writeFileSync(path, await gzipAsync(wasm, options)));
}
