// Takes the place of www/js/core/load.js in the release, where everything is inside the page.

// @ts-expect-error The build points this name at what wasm-bindgen wrote.
import * as core from "wasm-bindgen-glue";
import { LANGUAGES } from "../../www/js/lang/index.js";

export async function load() {
  // The splash then says which browsers will do, and nothing must cover that.
  if (document.documentElement.hasAttribute("data-too-old")) await new Promise(() => undefined);
  await core.default({ module_or_path: Reflect.get(window, "compiled") });
  return { App: core.App };
}

export const isRelease = true;

/** @type {import("../../www/js/core/load.js").Head | null} */
export const opening = Reflect.get(window, "opening") ?? null;

/** The languages that speak English until their own words have been read. */
const awaited = new Set(Object.keys(LANGUAGES).filter((code) => code !== "en"));
for (const code of awaited) LANGUAGES[code] = { ...LANGUAGES.en, ...LANGUAGES[code] };

/** Reads a language if the whole of it is here, as it is once something follows it. @param {string} code */
function read(code) {
  const catalogue = document.getElementById(`words-${code}`);
  if (catalogue?.nextSibling && awaited.delete(code))
    Object.assign(LANGUAGES[code], JSON.parse(`${catalogue.textContent}`));
}

/** If the file ends before them, the language stays English. @param {string} code */
export const whenWordsArrive = (code) =>
  new Promise((resolve) => {
    function look() {
      read(code);
      if (awaited.has(code) && document.readyState === "loading") return;
      observer.disconnect();
      resolve(undefined);
    }
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", look);
    look();
  });
