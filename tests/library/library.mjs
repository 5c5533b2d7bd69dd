// The built library, loaded once. Run `scripts/build` first.

import { readFileSync } from "node:fs";
import { initSync } from "crosstail";

export { bot_view, Game, preset } from "crosstail";

const wasm = readFileSync(new URL(import.meta.resolve("crosstail/crosstail_bg.wasm")));

export const { memory } = initSync({ module: wasm });
