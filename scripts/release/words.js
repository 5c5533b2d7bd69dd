// The words of a release's script: English from inside it, and the others from later in the file.

// @ts-expect-error The build makes this.
import english from "english-words";
import { LANGUAGES } from "../../www/js/core/languages.js";
import { addWords } from "../../www/js/core/text.js";

addWords("en", english);

const awaited = new Set(Object.keys(LANGUAGES).filter((code) => code !== "en"));

/** Reads a language if the whole of it is here, as it is once something follows it. @type {(name: string, code: string) => void} */
function read(name, code) {
  const element = document.getElementById(`${name}-${code}`);
  if (element?.nextSibling && awaited.delete(code))
    addWords(code, JSON.parse(`${element.textContent}`));
}

/**
 * Waits for a language that `otherLanguages` packed under a name. If the file ends before it, the
 * words stay English.
 * @type {(name: string, code: string) => Promise<void>}
 */
export const whenPackedWordsArrive = (name, code) =>
  new Promise((resolve) => {
    function look() {
      read(name, code);
      if (awaited.has(code) && document.readyState === "loading") return;
      observer.disconnect();
      resolve();
    }
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", look);
    look();
  });
