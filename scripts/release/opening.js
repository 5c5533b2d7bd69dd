// Starts the opening and the compiling of the page's wasm, and leaves both for the page to find.

// @ts-expect-error The build makes these.
import templates from "opening-templates";
// @ts-expect-error The build points this name at what wasm-bindgen wrote.
import * as glue from "wasm-bindgen-glue";
import { startOpening } from "../../www/js/opening/main.js";
import { compile } from "./unpack.js";

async function load() {
  await glue.default({ module_or_path: compile("opening-wasm") });
  const { Opening, key_meaning, click_meaning, status } = glue;
  return { Opening, key_meaning, click_meaning, status };
}

// The splash of a browser that is too old says which will do, and nothing must cover that.
if (!document.documentElement.hasAttribute("data-too-old")) {
  const compiled = compile("wasm");
  // The page tells the player of a failure, once it has arrived.
  compiled.catch(() => undefined);
  Object.assign(window, { compiled, opening: startOpening(load, templates) });
}
