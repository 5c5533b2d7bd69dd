// Puts the whole game into one HTML file.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { minify } from "terser";
import { bundle } from "./bundle.mjs";
import { gzipTightly } from "./wasm.mjs";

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

/** @type {import("esbuild").Plugin} */
const swapLoader = {
  name: "swap-loader",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/load\.js$/ }, ({ resolveDir, path }) =>
      resolve(resolveDir, path) === resolve("www/js/core/load.js")
        ? { path: resolve("scripts/release/load.js") }
        : undefined,
    ),
};

/** @param {string} glue @param {boolean} isQuick */
async function bundleGame(glue, isQuick) {
  const alias = { "wasm-bindgen-glue": `./${glue}` };
  const script = await bundle("www/js/main.js", { alias, plugins: [swapLoader], minify: !isQuick });
  if (isQuick) return script;
  return `${(await minify(script, { module: true, ecma: 2020, compress: { passes: 2 } })).code}`;
}

function iconAddress() {
  const icon = readFileSync("www/site/icon.svg", "utf8").trim().replaceAll('"', "'");
  return `data:image/svg+xml,${icon.replace(/[<># ]/g, encodeURIComponent)}`;
}

/**
 * What a chat app shows of a link. Most of them need the picture's whole address.
 * @param {string} html
 * @param {URL | null} site
 */
function linkPreview(html, site) {
  const properties = {
    type: "website",
    title: "Crosstail",
    description: html.match(/name="description" content="(.*?)"/)?.[1],
    image: site ? new URL("preview.png", site) : "preview.png",
    "image:width": 1200,
    "image:height": 630,
    "image:alt": "Two snakes cross in a duel",
  };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${content}">`,
  );
  return `${tags.join("")}<meta name="twitter:card" content="summary_large_image">`;
}

/**
 * @param {import("./wasm.mjs").Build} build
 * @param {{ isQuick: boolean, site: URL | null }} settings
 */
export async function buildPage({ wasm, glue }, { isQuick, site }) {
  const packed = isQuick ? gzipSync(wasm, { level: 1 }) : await gzipTightly(wasm);
  const floor = await bundle("scripts/release/floor.js", { format: "iife", target: "es2015" });
  const compiler = await bundle("scripts/release/compile.js", { format: "iife" });
  const game = await bundleGame(glue, isQuick);
  const style = await bundle("www/js/styles.css");
  const rules = policy([floor, compiler, game], style);

  let html = readFileSync("www/index.html", "utf8")
    .replace(/\s+/g, " ")
    .replace(/<link data-trunk[^>]*>|<!--.*?-->/g, "")
    .replace(/ *> */g, ">");
  /** @type {[RegExp, string][]} */
  const swaps = [
    [/site\/icon\.svg/g, iconAddress()],
    [/(?=<\/head>)/, linkPreview(html, site)],
    [/(?=<title>Crosstail)/, `<meta http-equiv="Content-Security-Policy" content="${rules}">`],
    [/<link rel="stylesheet"[^>]*>/, `<style>${style}</style>`],
    [
      /<script type="module"[^>]*><\/script>/,
      `<script>${floor}</script>` +
        `<script id="wasm" type="application/gzip">${packed.toString("base64")}</script>` +
        `<script>${compiler}</script><script type="module">${game}</script>`,
    ],
  ];
  for (const [pattern, text] of swaps) {
    if (!html.match(pattern)) throw new Error(`www/index.html has nothing that matches ${pattern}`);
    html = html.replace(pattern, () => text);
  }
  return html;
}
