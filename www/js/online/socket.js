// The WebSocket that Rust drives, and the token that gets a seat back after a reload.

import { app, onChange, view } from "../game.js";
import { address, settings } from "../settings.js";
import { parameters } from "../wasm.js";

const POLL_INTERVAL = 250;

/** Where the rooms are: `server=`, or else where the page came from. Undefined for a file. */
function findServer() {
  const given = parameters.server?.trim();
  const scheme = location.protocol === "https:" ? "wss://" : "ws://";
  const text = given ? (given.includes("://") ? given : scheme + given) : location.href;
  const url = URL.canParse(text) && new URL(text.replace(/^http/i, "ws"));
  if (url && /^wss?:$/.test(url.protocol)) {
    if (given && !/\/$|\.html$/.test(url.pathname)) url.pathname += "/";
    return url;
  }
  if (given) address.errors.push({ code: "bad-value", option: "server", accepts: "a web address" });
}

export const server = findServer();

/** For a sandbox, which has no storage. @type {Record<string, string>} */
const tokens = {};

/** @param {string} code */
function tokenFor(code) {
  try {
    return tokens[code] ?? sessionStorage.getItem(`crosstail-room-${code}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} code */
export const joinRoom = (code) =>
  app.room_act("enter", { code, name: settings.name, token: tokenFor(code) });

/** @type {WebSocket | undefined} */
let socket;
let poller = 0;
const poll = () => app.room_act("poll", document.hidden);

/** @type {import("../room-core.js").RoomSocket} */
const line = {
  open(path) {
    try {
      socket = new WebSocket(new URL(path, server));
      socket.binaryType = "arraybuffer";
      socket.onopen = () => app.room_act("opened", null);
      socket.onmessage = ({ data }) => app.room_received(new Uint8Array(data));
      socket.onclose = () => app.room_act("closed", null);
    } catch {
      queueMicrotask(() => app.room_act("closed", null));
    }
  },
  send: (bytes) => socket?.send(bytes),
  close() {
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  },
  keep(code, token) {
    tokens[code] = token;
    try {
      sessionStorage.setItem(`crosstail-room-${code}`, token);
    } catch {
      // The seat then lasts as long as the page.
    }
  },
};

export function connectRooms() {
  app.set_socket(line);
  document.addEventListener("visibilitychange", poll);
  onChange(() => {
    // A replay covers whatever was on show, so it changes nothing here.
    if (view.stage === "replay") return;
    if (view.stage === "room" && view.status !== "closed") {
      poller ||= window.setInterval(poll, POLL_INTERVAL);
    } else {
      clearInterval(poller);
      poller = 0;
    }
  });
}
