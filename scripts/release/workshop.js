// The script of dist/bots.html: starts the workshop on the wasm that is inside the page.

// @ts-expect-error The build makes this.
import catalogues from "catalogues";
// @ts-expect-error The build points this name at what wasm-bindgen wrote.
import init from "wasm-bindgen-glue";
import { addWords } from "../../www/js/core/text.js";
import { start } from "../../www/workshop/main.js";
import { compile } from "./unpack.js";

for (const [code, words] of catalogues) addWords(code, words);
start(async () => init({ module_or_path: await compile("wasm") }));
