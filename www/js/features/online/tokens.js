// The secrets that get a seat back: this tab's after a reload, and other tabs' once they are closed.
// An address can name any server, so each is kept under its room's whole address, and goes only there.

import { server } from "./server.js";

/** In `localStorage`, the latest tokens of all tabs, as `address#token` with spaces between. */
const SHARED_KEY = "crosstail-room-tokens";
const MOST_SHARED = 12;

/** For a sandbox, which has no storage. @type {Map<string, string>} */
const own = new Map();

const shared = () => localStorage.getItem(SHARED_KEY)?.split(" ") ?? [];

/** @param {string} code */
const addressOf = (code) => `${server && new URL("rooms/", server)}${code}`;

/** @type {(code: string) => [own: string, others: string[]]} */
export function tokensFor(code) {
  const address = addressOf(code);
  try {
    const others = shared().flatMap((entry) => {
      const [, room, token] = entry.match(/^(.+)#(\w{32})$/) ?? [];
      return room === address ? [token] : [];
    });
    return [own.get(code) ?? sessionStorage.getItem(`crosstail-room-${address}`) ?? "", others];
  } catch {
    return [own.get(code) ?? "", []];
  }
}

/** @type {(code: string, token: string) => void} */
export function keepToken(code, token) {
  own.set(code, token);
  try {
    sessionStorage.setItem(`crosstail-room-${addressOf(code)}`, token);
    const entry = `${addressOf(code)}#${token}`;
    const entries = [...shared().filter((it) => it !== entry), entry];
    localStorage.setItem(SHARED_KEY, entries.slice(-MOST_SHARED).join(" "));
  } catch {
    // The seat then lasts as long as the page.
  }
}
