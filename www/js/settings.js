// What the player has chosen: the address for this visit, then the profile, then the defaults.

import { LANGUAGES } from "./lang/index.js";
import { onStored, profile, store } from "./storage.js";
import { core, parameters } from "./wasm.js";

/** @import { Settings } from "./core.js" */

export const isFramed = parent !== window;
export const isUpright = () => innerHeight > innerWidth;

const preset = /^#room=/i.test(location.hash) ? "duel" : "solo";
export const address = core.read_address(parameters, preset, isUpright());

/** @type {Settings} */
const DEFAULTS = {
  theme: "auto",
  lang: "auto",
  sound: "on",
  grid: "off",
  pad: "off",
  path: "off",
  lesson: "on",
  autopilot: "expert",
  rival: "novice",
  rounds: 3,
  colors: [],
  keys: [
    ...[..."WASD"].map((letter) => `Key${letter}`),
    ...["Up", "Left", "Down", "Right"].map((way) => `Arrow${way}`),
    ...[..."IJKLTFGH"].map((letter) => `Key${letter}`),
  ],
  rules: "mode=solo",
  custom: "mode=solo",
  name: "",
};

/** @type {Partial<Settings>} */
const forThisVisit = { ...(isFramed && { sound: "off" }), ...address.settings };

const lang = parameters.lang?.trim().toLowerCase().split("-")[0];
if (Object.hasOwn(LANGUAGES, lang)) {
  forThisVisit.lang = lang;
} else if (lang !== undefined) {
  const accepts = Object.keys(LANGUAGES).join(", ");
  address.errors.push({ code: "bad-value", option: "lang", accepts });
}

const gather = () => ({ ...DEFAULTS, ...profile.settings, ...forThisVisit });

export let settings = gather();

/** @type {(() => void)[]} */
const listeners = [];

/** Calls a listener now, and whenever a setting changes. @param {() => void} listener */
export function withSettings(listener) {
  listeners.push(listener);
  listener();
}

onStored(() => {
  if (JSON.stringify(gather()) === JSON.stringify(settings)) return;
  settings = gather();
  for (const listener of listeners) listener();
});

/** @param {NonNullable<import("./core.js").Change["settings"]>} choices A null is the default. */
export function choose(choices) {
  for (const name of Object.keys(choices)) Reflect.deleteProperty(forThisVisit, name);
  store({ settings: choices });
}

/** Gives a function that undoes it. */
export function restoreDefaults() {
  const before = profile.settings;
  choose(Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, null])));
  return () => choose(before);
}

/** @param {"sound" | "path"} name */
export const toggle = (name) => choose({ [name]: settings[name] === "on" ? "off" : "on" });
