// Keeps the opening's game through a reload, until a full page has arrived to take it over.

const KEY = `crosstail-opening${location.pathname}${location.search}`;

/** @param {boolean} [forgets] Whether this is the last time that it is needed. */
export function keptGame(forgets) {
  try {
    const text = sessionStorage.getItem(KEY);
    if (forgets) sessionStorage.removeItem(KEY);
    return text ? new Uint8Array(JSON.parse(text)) : null;
  } catch {
    return null;
  }
}

/** @param {Uint8Array} game */
export function keepGame(game) {
  try {
    sessionStorage.setItem(KEY, `[${game}]`);
  } catch {
    // Where nothing can be stored, the page's games do not outlast a reload either.
  }
}
