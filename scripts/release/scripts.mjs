// The release's two large scripts: the opening's, and the game's.

import { minify } from "terser";
import { phrasesIn } from "../../www/js/opening/template.js";
import { bundleScript } from "./bundle.mjs";
import { englishModule, isForGame } from "./catalogues.mjs";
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

/** @type {(script: string, isQuick: boolean) => Promise<string>} */
async function shrink(script, isQuick) {
  if (isQuick) return script;
  return `${(await minify(script, { toplevel: true, ecma: 2020, compress: { passes: 2 } })).code}`;
}

/**
 * The script, and which phrases it needs.
 * @param {{ opening: Build, page: Build }} builds
 * @param {boolean} isQuick
 */
export async function openingScript(builds, isQuick) {
  const templates = JSON.stringify(await makeTemplates(builds));
  const shown = phrasesIn(templates);
  const isForOpening = (/** @type {string} */ key) => [...OPENING_WORDS, ...shown].includes(key);
  const modules = {
    "opening-templates": `export default ${templates}`,
    ...englishModule(isForOpening),
  };
  const options = { modules, minify: !isQuick };
  const script = await bundleScript("scripts/release/opening.js", builds.opening.glue, options);
  return { script: await shrink(script, isQuick), isForOpening };
}

/** @type {(page: Build, isQuick: boolean) => Promise<string>} */
export async function gameScript(page, isQuick) {
  const modules = {
    "www/js/core/load.js": 'export * from "./scripts/release/load.js"',
    ...englishModule(isForGame),
  };
  const options = { modules, minify: !isQuick };
  return shrink(await bundleScript("www/js/main.js", page.glue, options), isQuick);
}
