// A language is a line here, and a catalogue in www/lang. docs/languages.md says how to add one.

/** By the code that `lang=` takes. @type {Record<string, { name: string, dir?: "rtl" }>} */
export const LANGUAGES = {
  en: { name: "English" },
  zh: { name: "中文" },
  es: { name: "Español" },
  pt: { name: "Português" },
  fr: { name: "Français" },
  de: { name: "Deutsch" },
  ja: { name: "日本語" },
  ar: { name: "العربية", dir: "rtl" },
};
