// Bundles scripts and styles for the oldest browsers that the game supports.

import { resolve } from "node:path";
import { build } from "esbuild";

/** floor.js and the manual name these too. */
export const OLDEST = { safari: 16.4, chrome: 111, firefox: 115 };
const BROWSERS = Object.entries(OLDEST).map(([name, version]) => name + version);

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
export async function bundle(entry, options = {}) {
  const { outputFiles, warnings } = await build({
    entryPoints: [entry],
    target: BROWSERS,
    format: "esm",
    charset: "utf8",
    bundle: true,
    minify: true,
    legalComments: "eof",
    write: false,
    ...options,
  });
  // A warning can mean that code was dropped, or left as an older browser cannot run it.
  if (warnings.length > 0) throw new Error(`esbuild warned of ${entry}`);
  return `${outputFiles?.[0].text.trim()}`;
}

/**
 * Gives some modules or style sheets another text, in which paths start at the project's root.
 * @param {Record<string, string>} texts By a file's path from there, or by a bare name.
 * @returns {import("esbuild").Plugin}
 */
export const replacing = (texts) => ({
  name: "replace",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ resolveDir, path }) => {
      const names = Object.keys(texts);
      const name = names.find((it) => it === path || resolve(it) === resolve(resolveDir, path));
      return name ? { path: name, namespace: "replaced" } : undefined;
    });
    onLoad({ filter: /./, namespace: "replaced" }, ({ path }) => ({
      contents: texts[path],
      loader: path.endsWith(".css") ? "css" : "js",
      resolveDir: resolve(),
    }));
  },
});

/**
 * A classic script, which runs as soon as it has arrived. A module would wait for the file's end.
 * @param {string} entry
 * @param {string} glue What wasm-bindgen wrote for its wasm.
 * @param {import("esbuild").BuildOptions & { modules?: Record<string, string> }} options
 */
export const bundleScript = (entry, glue, { modules = {}, ...options }) =>
  bundle(entry, {
    format: "iife",
    banner: { js: '"use strict";' },
    alias: { "wasm-bindgen-glue": `./${glue}` },
    // The glue would look for its wasm beside itself, if it were given none.
    define: { "import.meta.url": "location.href" },
    plugins: [replacing(modules)],
    ...options,
  });
