// The release's first script. It unpacks and compiles the wasm while the rest still downloads.

import { unpack } from "./unpack.js";

const { text } = /** @type {HTMLScriptElement} */ (document.getElementById("wasm"));
const compile = async () => WebAssembly.compile(unpack(atob(text)));
const compiled = compile();
// The second script tells the player of a failure.
compiled.catch(() => undefined);
Object.assign(window, { compiled });
