// Names each key as `event.code` does on a usual keyboard, whatever its device has reported.

/**
 * Keys that are taken at their word, as a small keyboard or a remapped one has them in other
 * places.
 */
const NAMED = /^(Arrow(Up|Down|Left|Right)|Escape|Enter|Page(Up|Down)|Home|End|MediaPlayPause)$/;

/** What remotes and televisions send, as `key` or as `keyCode`. @type {Record<string, string>} */
const REMOTE = {
  Select: "Enter",
  GoBack: "Escape",
  " ": "Space",
  13: "Enter",
  27: "Escape",
  32: "Space",
  37: "ArrowLeft",
  38: "ArrowUp",
  39: "ArrowRight",
  40: "ArrowDown",
  // Back, on webOS and on Tizen.
  461: "Escape",
  10009: "Escape",
};

/** Remotes, on-screen keyboards and Android do not say where a key is. @param {KeyboardEvent} event */
export const hasPlace = ({ code }) => Boolean(code) && code !== "Unidentified";

/** @param {KeyboardEvent} event */
export function codeOf(event) {
  const { code = "", key = "", keyCode } = event;
  // The number pad can be a player's own keys, with Num Lock on or off.
  if (NAMED.test(key) && !code.startsWith("Numpad")) return key;
  if (hasPlace(event)) return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  return REMOTE[key] ?? REMOTE[keyCode] ?? "";
}
