// Tokens that reclaim a seat in a room: this tab's after a reload, or those of tabs since closed.

/** In `localStorage`, the latest tokens of all tabs, as `CODE:token` with spaces between. */
const SHARED_KEY = "crosstail-room-tokens";
const MAX_SHARED = 12;

/** For a sandbox, which has no storage. @type {Map<string, string>} */
const own = new Map();

const shared = () => localStorage.getItem(SHARED_KEY)?.split(" ") ?? [];

/** @type {(code: string) => [own: string, others: string[]]} */
export function tokensFor(code) {
  try {
    const others = shared().flatMap((entry) => {
      const [, room, token] = entry.match(/^(\w+):(\w{32})$/) ?? [];
      return room === code ? [token] : [];
    });
    return [own.get(code) ?? sessionStorage.getItem(`crosstail-room-${code}`) ?? "", others];
  } catch {
    return [own.get(code) ?? "", []];
  }
}

/** @type {(code: string, token: string) => void} */
export function keepToken(code, token) {
  own.set(code, token);
  try {
    sessionStorage.setItem(`crosstail-room-${code}`, token);
    const entry = `${code}:${token}`;
    const entries = [...shared().filter((it) => it !== entry), entry];
    localStorage.setItem(SHARED_KEY, entries.slice(-MAX_SHARED).join(" "));
  } catch {
    // The seat then lasts as long as the page.
  }
}
