// Writes dist/bots.html, the bot workshop in one file. Its argument names the wasm build to use.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../../www/js/core/languages.js";
import { bundle, bundleScript } from "./bundle.mjs";
import { readWords } from "./catalogues.mjs";

/** In the order in which a learner reads them. */
const STARTERS = ["random", "greedy", "flood", "tail"];

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {string[]} rules */
const policy = (...rules) =>
  `<meta http-equiv="Content-Security-Policy" content="${[
    "default-src 'none'",
    ...rules,
    "base-uri 'none'",
    "form-action 'none'",
  ].join(";")}">`;

/** The frame that bots run in. It can load a `data:` address as a script, and nothing else at all. */
async function sandbox() {
  const worker = await bundle("www/workshop/sandbox/worker.js", { format: "iife" });
  const address = `data:text/javascript,${encodeURIComponent(`"use strict";${worker}`)}`;
  const script = await bundle("www/workshop/sandbox/frame.js", {
    format: "iife",
    define: { WORKER_ADDRESS: JSON.stringify(address) },
  });
  const rules = policy(`script-src ${hashOf(script)} data:`, "worker-src data:");
  return { script, html: `<!doctype html>${rules}<script>${script}</script>` };
}

const build = `target/bound/${process.argv[2]}`;
const frame = await sandbox();
const starters = STARTERS.map((name) => [
  name,
  readFileSync(`www/workshop/starters/${name}.js`, "utf8"),
]);
const catalogues = Object.keys(LANGUAGES).map((code) => [code, readWords(code)]);
const script = await bundleScript("scripts/release/workshop.js", `${build}/crosstail.js`, {
  modules: {
    "www/workshop/wasm.js": 'export * from "wasm-bindgen-glue"',
    "www/workshop/built.js": `export const SANDBOX = ${JSON.stringify(frame.html)};
      export const STARTERS = ${JSON.stringify(Object.fromEntries(starters))};`,
    catalogues: `export default ${JSON.stringify(catalogues)}`,
    "www/js/core/load.js": "export const isRelease = true",
  },
});
const wasm = gzipSync(readFileSync(`${build}/crosstail_bg.wasm`)).toString("base64");
const icon = encodeURIComponent(readFileSync("www/site/icon.svg", "utf8").trim());

const parts = {
  // The frame inherits this policy on top of its own, so this must allow what the frame needs.
  policy: policy(
    `script-src ${hashOf(script)} ${hashOf(frame.script)} data: 'wasm-unsafe-eval'`,
    "worker-src 'self' data:",
    // CodeMirror writes a style sheet of its own.
    "style-src 'unsafe-inline'",
    "img-src data:",
  ),
  icon: `<link rel="icon" href="data:image/svg+xml,${icon}">`,
  style: `<style>${await bundle("www/workshop/styles.css")}</style>`,
  scripts: `<script class="wasm" type="application/gzip">${wasm}</script><template class="wasm"></template><script>${script}</script>`,
};
const html = readFileSync("www/workshop/index.html", "utf8").replace(/<!-- (\w+) -->/g, (_, name) =>
  Reflect.get(parts, name),
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/bots.html", html);
