// Starts the opening and the compiling of the page's wasm, and leaves both for the page to find.

// @ts-expect-error The build makes these.
import templates from "opening-templates";
// @ts-expect-error The build points this name at what wasm-bindgen wrote.
import * as glue from "wasm-bindgen-glue";
import { startOpening } from "../../www/js/opening/main.js";
import { compile } from "./unpack.js";
import { whenPackedWordsArrive } from "./words.js";

/** The opening's wasm, if this visit loads it. @type {Promise<unknown> | undefined} */
let loading;

async function load() {
  loading = glue.default({ module_or_path: compile("opening-wasm") });
  await loading;
  const { Opening, key_meaning, click_meaning, status } = glue;
  return { Opening, key_meaning, click_meaning, status };
}

/** @param {string} code */
const whenWordsArrive = (code) => whenPackedWordsArrive("opening-words", code);

// The splash of a browser that is too old says which will do, and nothing must cover that.
if (!document.documentElement.hasAttribute("data-too-old")) {
  const opening = startOpening(load, whenWordsArrive, templates);
  // On a slow processor, the large wasm would hold up the small one.
  const compiled = Promise.allSettled([loading]).then(() => compile("wasm"));
  // The page tells the player of a failure, once it has arrived.
  compiled.catch(() => undefined);
  Object.assign(window, { compiled, opening });
}
