// Takes the place of www/js/core/load.js in the release, where everything is inside the page.

// @ts-expect-error The build points this name at what wasm-bindgen wrote.
import * as core from "wasm-bindgen-glue";
import { whenPackedWordsArrive } from "./words.js";

export async function load() {
  // The splash then says which browsers will do, and nothing must cover that.
  if (document.documentElement.hasAttribute("data-too-old")) await new Promise(() => undefined);
  await core.default({ module_or_path: Reflect.get(window, "compiled") });
  return { App: core.App };
}

export const isRelease = true;

/** @type {import("../../www/js/core/load.js").Head | null} */
export const opening = Reflect.get(window, "opening") ?? null;

/** @param {string} code */
export const whenWordsArrive = (code) => whenPackedWordsArrive("words", code);
