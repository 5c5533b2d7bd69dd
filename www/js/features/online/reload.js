// Takes a frame back to its room after its host page is reloaded. The host asks for a new room each
// time, as it never learns the code, and the friends in the old one would wait there in vain.

import { act, view } from "../../core/loop.js";

/** These change how the game looks, and leave it the same game. */
const LOOKS = ["theme", "lang", "sound", "colors", "accent", "board", "background"];

/** Under this key, `sessionStorage` has the rooms of frames that are gone. One may have twins. */
function storageKey() {
  const query = new URLSearchParams(location.search);
  for (const name of LOOKS) query.delete(name);
  return `crosstail-frame-rooms-${location.pathname}?${query}`;
}

/** @param {(codes: string[]) => string[]} change */
function changeCodes(change) {
  try {
    const codes = sessionStorage.getItem(storageKey())?.match(/\w+/g) ?? [];
    sessionStorage.setItem(storageKey(), change(codes).join(" "));
  } catch {
    // A sandbox has no storage.
  }
}

const shownRoom = () => (view?.scene.kind === "room" ? view.scene.room : undefined);

/** The room that this frame is on its way back to. */
let recalled = "";

/** The fragment to begin with: the address's, unless it asks for a new room that there already is. */
export function firstFragment() {
  const [, asked] = location.hash.match(/^#room=(\w+)$/) ?? [];
  if (parent === window || !asked) return location.hash;
  const isNew = asked.toLowerCase() === "new";
  changeCodes((codes) => {
    recalled = isNew ? (codes[0] ?? "") : "";
    return codes.filter((code) => code !== (recalled || asked));
  });
  if (isNew) {
    addEventListener("pagehide", () => {
      const room = shownRoom();
      if (room?.code && (!room.refusal || room.canRetry)) changeCodes((it) => [...it, room.code]);
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) changeCodes((codes) => codes.filter((code) => code !== shownRoom()?.code));
    });
  }
  return recalled ? `#room=${recalled}` : location.hash;
}

/** If the room has closed meanwhile, the frame gets the new one that its host asked for. */
export function replaceClosedRoom() {
  const room = recalled ? shownRoom() : undefined;
  if (!room || room.status === "connecting") return;
  recalled = "";
  if (room.refusal && !room.canRetry) act({ navigate: "#room=new" });
}
