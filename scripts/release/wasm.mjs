// Shrinks what wasm-bindgen wrote.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { trapOnPanic } from "./panics.mjs";

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

/** The linker keeps the first 1024 bytes free, as `--low-memory-unused` needs. */
const PASSES = ["--strip-debug", "--low-memory-unused", "-Oz"];

/** Each was measured to shrink the packed page. `--traps-never-happen` would drop Rust's checks. */
const PAGE_PASSES = [
  "--one-caller-inline-max-function-size=20",
  ...["--flatten", "--rereloop", "-Oz", "-Oz", "--gufa", "-Oz"],
  "--minify-imports-and-exports-and-modules",
];

/**
 * Optimises a build's wasm, unless it has been already, and renames in its glue to match.
 * @param {"page" | "library"} feature
 */
export function optimise(feature) {
  const folder = `target/${feature}/bound`;
  const [input, output, report] = ["crosstail_bg.wasm", "small.wasm", "small.txt"].map(
    (name) => `${folder}/${name}`,
  );
  const flags = [
    ...FEATURES.map((name) => `--enable-${name}`),
    ...PASSES,
    ...(feature === "page" ? PAGE_PASSES : []),
  ];
  const wasm = readFileSync(input);
  const stamp = createHash("sha256").update(wasm).update(flags.join()).digest("hex");
  if (!existsSync(report) || !readFileSync(report, "utf8").startsWith(stamp)) {
    writeFileSync(output, feature === "page" ? trapOnPanic(wasm) : wasm);
    const names = execFileSync("wasm-opt", [output, "-o", output, ...flags]);
    writeFileSync(report, `${stamp}\n${names}`);
  }
  // The report lists each import and export, ending in its old name and its new.
  const pairs = readFileSync(report, "utf8").matchAll(/"(\w+)", "([\w$]+)"\]/g);
  const renamed = new Map([...pairs].map(([, from, to]) => [from, to]));
  const glue = readFileSync(`${folder}/crosstail.js`, "utf8")
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g, (name) => renamed.get(name) ?? name)
    // The module that the imports come from is renamed too, always to the first short name.
    .replace('"./crosstail_bg.js"', (name) => (renamed.size > 0 ? '"a"' : name));
  return { wasm: readFileSync(output), glue };
}
