// Compiles the page's wasm while its script still downloads.

import { compile } from "./unpack.js";

const compiled = compile("wasm");
// The page tells the player of a failure, once it has arrived.
compiled.catch(() => undefined);
Object.assign(window, { compiled });
