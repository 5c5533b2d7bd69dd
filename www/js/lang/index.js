import en from "./en.js";
import zh from "./zh.js";

/** @typedef {typeof en} Language */

/** By the code that `lang=` takes. @type {{ en: Language } & Record<string, Language>} */
export const LANGUAGES = { en, zh };
