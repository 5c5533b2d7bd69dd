// Writes dist/ from the wasm builds.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { bundle } from "./bundle.mjs";
import { buildPage } from "./page.mjs";
import { optimise, readBuild } from "./wasm.mjs";

/** Where the site will be, as a folder's address, if the builder has said. */
function siteAddress() {
  const text = process.env.CROSSTAIL_PUBLIC_URL?.trim();
  if (!text) return null;
  if (/^https?:\/\//i.test(text) && URL.canParse(text))
    return new URL(text.replace(/\/(index\.html)?$|$/, "/"));
  console.error(
    `error: CROSSTAIL_PUBLIC_URL must be like https://example.com/snake/; not '${text}'.`,
  );
  process.exit(1);
}

/** Portals frame the game and pass it no parameters. @param {string} page */
function zipForPortals(page) {
  const standalone = Buffer.from(page.replace("<html", "<html data-standalone"));
  // A fixed date makes the same page give the same archive.
  return zipSync({ "index.html": standalone }, { mtime: new Date(2000, 0) });
}

/** @param {string} name */
const bundleForBundlers = (name) =>
  bundle(`www/library/${name}`, { minify: false, external: ["./crosstail.js"] });

/** What wasm-bindgen wrote, and then the library's own JavaScript. @param {string} glue */
function libraryScript(glue) {
  const parts = ["freed", "make-view", "bot-view"].map((name) => `www/library/${name}.js`);
  const script = [glue, ...parts].map((path) => readFileSync(path, "utf8")).join("\n");
  // It is no part of the interface.
  return script.replace("export function makeView", "function makeView");
}

const settings = { isQuick: process.argv.includes("--quick"), site: siteAddress() };
const draft = settings.isQuick ? readBuild("draft") : null;
const [opening, whole, library] = draft
  ? [draft, draft, draft]
  : [await optimise("opening"), await optimise("page"), await optimise("library")];
const page = await buildPage({ opening, page: whole }, settings);

mkdirSync("dist", { recursive: true });
cpSync("www/site", "dist", { recursive: true });
for (const types of ["crosstail.d.ts", "embed.d.ts"])
  cpSync(`www/library/${types}`, `dist/${types}`);

// A worker is installed anew only when its own bytes change.
const release = createHash("sha256").update(page).digest("hex").slice(0, 16);
const worker = `// Release ${release}\n${readFileSync("www/site/crosstail-sw.js", "utf8")}`;
const files = {
  "index.html": page,
  "crosstail-portal.zip": zipForPortals(page),
  "crosstail.js": libraryScript(library.glue),
  "crosstail_bg.wasm": library.wasm,
  "embed.js": await bundle("www/library/embed.js", { format: "iife" }),
  "crosstail-sw.js": worker,
  // These are for the npm package alone.
  "crosstail-bundled.js": await bundleForBundlers("crosstail-bundled.js"),
  "embed-bundled.js": await bundleForBundlers("embed-bundled.js"),
  "crosstail.htm": page,
};
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/${name}`, content);
