// Puts the whole game into one HTML file.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { compress } from "lzma1";
import { minify } from "terser";
import { unpack } from "./unpack.js";
import { optimise } from "./wasm.mjs";

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** No `frame-ancestors`: anyone may frame the game. @param {string[]} scripts @param {string} style */
const policy = (scripts, style) =>
  [
    "default-src 'none'",
    `script-src ${scripts.map(hashOf).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "img-src 'self' data:",
    "connect-src ws: wss:",
    "worker-src 'self'",
    "manifest-src 'self'",
    "frame-src 'self' file:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join(";");

/** Takes the place of www/js/load.js. @param {string} glue */
function inlineLoader(glue) {
  const names = [...glue.matchAll(/^export (?:class|function) (\w+)/gm)].map(([, name]) => name);
  return `
    ${glue.replace(/^export (?=class|function)|^export \{.*/gm, "")}
    export async function load() {
      const module = await window.compiled;
      __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
      return { ${names} };
    }
    export const isRelease = true;`;
}

/** @type {(entry: string, plugins?: import("esbuild").Plugin[]) => Promise<string>} */
export async function bundle(entry, plugins = []) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    charset: /** @type {const} */ ("utf8"),
  };
  const { outputFiles } = await build({ entryPoints: [entry], format: "esm", plugins, ...options });
  return `${outputFiles?.[0].text.trim()}`;
}

/** @param {Uint8Array} wasm */
function pack(wasm) {
  const text = Buffer.from(compress(wasm, 9)).toString("base64");
  if (Buffer.compare(unpack(atob(text)), wasm) !== 0) throw new Error("the wasm does not unpack");
  return text;
}

export async function buildPage() {
  const { wasm, glue } = optimise("page");
  /** @type {import("esbuild").Plugin} */
  const swapLoader = {
    name: "inline-loader",
    setup: ({ onLoad }) =>
      onLoad({ filter: /js[\\/]load\.js$/ }, () => ({
        contents: inlineLoader(glue),
        resolveDir: ".",
      })),
  };
  const bundled = await bundle("www/js/main.js", [swapLoader]);
  const script = `${(await minify(bundled, { module: true, ecma: 2020, compress: { passes: 2 } })).code}`;
  const compiler = `(()=>{${await bundle("scripts/release/compile.js")}})()`;
  const style = await bundle("www/css/index.css");
  const icon = readFileSync("www/site/icon.svg", "utf8")
    .trim()
    .replaceAll('"', "'")
    .replaceAll("#", "%23");

  /** @type {[RegExp, string][]} */
  const swaps = [
    [/<link data-trunk[^>]*>|<!--.*?-->/g, ""],
    [
      /(?=<title>)/,
      `<meta http-equiv="Content-Security-Policy" content="${policy([compiler, script], style)}">`,
    ],
    [/site\/icon\.svg/g, `data:image/svg+xml,${icon}`],
    [/<link rel="stylesheet"[^>]*>/, `<style>${style}</style>`],
    [
      /<script.*?<\/script>/,
      `<script id="wasm" type="application/x-lzma">${pack(wasm)}</script>` +
        `<script>${compiler}</script><script type="module">${script}</script>`,
    ],
  ];
  let html = readFileSync("www/index.html", "utf8").replace(/\s+/g, " ").replace(/ ?> ?/g, ">");
  for (const [pattern, text] of swaps) html = html.replace(pattern, () => text);
  return html;
}
