// The parts of the page that the build runs in Node, to see what it shows.

// @ts-expect-error The build points this name at what wasm-bindgen wrote.
import * as wasm from "wasm-bindgen-glue";
import { createApp } from "../../../www/js/core/app.js";
import { startLoop } from "../../../www/js/core/loop.js";
import { addWords } from "../../../www/js/core/text.js";
import { describePage } from "../../../www/js/page.js";

/** @import { View } from "../../../www/js/types.js" */

export { readEnvironment } from "../../../www/js/platform/environment.js";

/**
 * What the page shows once it has taken over an opening's game.
 * @type {(module: WebAssembly.Module, handover: Uint8Array) => View}
 */
export function viewAfter(module, handover) {
  wasm.initSync({ module });
  const app = createApp(wasm, "");
  app.take_over(handover);
  return /** @type {View} */ (app.update()?.view);
}

/** @type {(view: View, words: import("../../../www/js/core/catalogue.js").Words) => unknown} */
export function describe(view, words) {
  const app = /** @type {never} */ ({ update: () => ({ view, effects: [] }) });
  const nothing = () => undefined;
  const fail = (/** @type {unknown} */ error) => {
    throw error;
  };
  startLoop({ app, render: nothing, perform: nothing, fail });
  addWords("en", words);
  return describePage();
}
