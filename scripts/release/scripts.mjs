// The release's two large scripts: the opening's, and the game's.

import { minify } from "terser";
import { LANGUAGES } from "../../www/js/lang/index.js";
import { bundleScript } from "./bundle.mjs";
import { makeTemplates } from "./screens/index.mjs";

/** @import { Build } from "./wasm.mjs" */

/** What the opening says itself, or knows its buttons by. Its screens bring their own phrases. */
const OPENING_WORDS = /** @type {const} */ ([
  "board",
  "mute",
  "fullScreen",
  "reload",
  "restIsComing",
  "restIsMissing",
]);

/**
 * A module in the place of www/js/lang/index.js, with only a part of each language.
 * @param {(language: typeof LANGUAGES.en, code: string) => object} part
 */
function languages(part) {
  const parts = Object.entries(LANGUAGES).map(([code, language]) => [code, part(language, code)]);
  return `export const LANGUAGES = ${JSON.stringify(Object.fromEntries(parts))}`;
}

/** @type {(script: string, isQuick: boolean) => Promise<string>} */
async function shrink(script, isQuick) {
  if (isQuick) return script;
  return `${(await minify(script, { toplevel: true, ecma: 2020, compress: { passes: 2 } })).code}`;
}

/** @type {(builds: { opening: Build, page: Build }, isQuick: boolean) => Promise<string>} */
export async function openingScript(builds, isQuick) {
  const modules = {
    "opening-templates": `export default ${JSON.stringify(await makeTemplates(builds))}`,
    "www/js/lang/index.js": languages(({ words }) => ({
      words: Object.fromEntries(OPENING_WORDS.map((word) => [word, words[word]])),
    })),
  };
  const options = { modules, minify: !isQuick };
  return shrink(
    await bundleScript("scripts/release/opening.js", builds.opening.glue, options),
    isQuick,
  );
}

/** @type {(page: Build, isQuick: boolean) => Promise<string>} */
export async function gameScript(page, isQuick) {
  const modules = {
    "www/js/core/load.js": 'export * from "./scripts/release/load.js"',
    "www/js/lang/index.js": languages((all, code) => (code === "en" ? all : { name: all.name })),
  };
  const options = { modules, minify: !isQuick };
  return shrink(await bundleScript("www/js/main.js", page.glue, options), isQuick);
}
