// Writes dist/ from the two wasm builds, and fails if a size budget is passed.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildPage, bundle } from "./page.mjs";
import { optimise } from "./wasm.mjs";

/** In bytes, gzipped. */
const BUDGETS = { "index.html": 100_000, "embed.js": 2_000 };

const page = await buildPage();
const library = optimise("library");

mkdirSync("dist", { recursive: true });
cpSync("www/site", "dist", { recursive: true });
for (const types of ["crosstail.d.ts", "embed.d.ts"])
  cpSync(`www/library/${types}`, `dist/${types}`);

// A worker is installed anew only when its own bytes change.
const release = createHash("sha256").update(page).digest("hex").slice(0, 16);
const files = {
  "index.html": page,
  "crosstail.js": library.glue,
  "crosstail_bg.wasm": library.wasm,
  "embed.js": await bundle("www/library/embed.js"),
  "sw.js": `// Release ${release}\n${readFileSync("www/site/sw.js", "utf8")}`,
};
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/${name}`, content);

for (const [name, budget] of Object.entries(BUDGETS)) {
  const { length } = gzipSync(readFileSync(`dist/${name}`));
  console.log(`dist/${name}: ${length} bytes gzipped, of ${budget} allowed`);
  if (length > budget) process.exitCode = 1;
}
if (process.exitCode) console.error("error: a size budget is passed");
