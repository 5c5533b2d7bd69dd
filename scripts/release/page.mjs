// Puts the whole game into one HTML file, in the order in which its parts are needed: the opening,
// the game in English, and the other languages.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, replacing } from "./bundle.mjs";
import { isForGame, otherLanguages } from "./catalogues.mjs";
import { gameScript, openingScript } from "./scripts.mjs";
import { gzipTightly } from "./wasm.mjs";

/** @import { Build } from "./wasm.mjs" */

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** No `frame-ancestors`: anyone may frame the game. @param {string[]} scripts @param {string[]} styles */
const policy = (scripts, styles) =>
  [
    "default-src 'none'",
    `script-src ${scripts.map(hashOf).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${styles.map(hashOf).join(" ")}`,
    "img-src 'self' data:",
    // `server=` can name any host, for its rooms and its groups.
    "connect-src ws: wss: http: https:",
    "worker-src 'self'",
    "manifest-src 'self'",
    "frame-src 'self' file:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join(";");

/** In pieces, a wasm compiles as it arrives, and a slow download can be told from a broken one. */
const PIECE = /.{1,24576}/g;

/** @type {(name: string, build: Build, isQuick: boolean) => Promise<string>} */
async function packedWasm(name, build, isQuick) {
  const packed = isQuick ? gzipSync(build.wasm, { level: 1 }) : await gzipTightly(build);
  const pieces = packed.toString("base64").match(PIECE) ?? [];
  const scripts = pieces.map(
    (it) => `<script class="${name}" type="application/gzip">${it}</script>`,
  );
  return `${scripts.join("")}<template class="${name}"></template>`;
}

/** The sheet for the opening, and the rest. Rules for accessibility must come last, so both end in them. */
const styleSheets = () =>
  Promise.all([
    bundle("opening.css", {
      plugins: [
        replacing({
          "opening.css":
            '@import "./www/js/first-screen.css"; @import "./www/js/ui/accessibility.css";',
        }),
      ],
    }),
    bundle("www/js/styles.css", { plugins: [replacing({ "www/js/first-screen.css": "" })] }),
  ]);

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
 * @param {{ opening: Build, page: Build }} builds
 * @param {{ isQuick: boolean, site: URL | null }} settings
 */
export async function buildPage(builds, { isQuick, site }) {
  const floor = await bundle("scripts/release/floor.js", { format: "iife", target: "es2015" });
  const { script: opening, isForOpening } = await openingScript(builds, isQuick);
  const game = await gameScript(builds.page, isQuick);
  const [firstStyle, laterStyle] = await styleSheets();
  const rules = policy([floor, opening, game], [firstStyle, laterStyle]);
  const parts = [
    `<script>${floor}</script>`,
    `<script>${opening}</script>`,
    await packedWasm("opening-wasm", builds.opening, isQuick),
    otherLanguages("opening-words", isForOpening),
    await packedWasm("wasm", builds.page, isQuick),
    `<style>${laterStyle}</style>`,
    `<script>${game}</script>`,
    otherLanguages("words", isForGame),
  ];

  let html = readFileSync("www/index.html", "utf8")
    .replace(/\s+/g, " ")
    .replace(/<link data-trunk[^>]*>|<!--.*?-->/g, "")
    .replace(/ *> */g, ">");
  /** @type {[RegExp, string][]} */
  const swaps = [
    [/site\/icon\.svg/g, iconAddress()],
    [/(?=<\/head>)/, linkPreview(html, site)],
    [/(?=<title>Crosstail)/, `<meta http-equiv="Content-Security-Policy" content="${rules}">`],
    [/<link rel="stylesheet"[^>]*>/, `<style>${firstStyle}</style>`],
    [/<script type="module"[^>]*><\/script>/, parts.join("")],
  ];
  for (const [pattern, text] of swaps) {
    if (!html.match(pattern)) throw new Error(`www/index.html has nothing that matches ${pattern}`);
    html = html.replace(pattern, () => text);
  }
  return html;
}
