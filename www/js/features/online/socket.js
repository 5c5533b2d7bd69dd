// The WebSocket that Rust drives.

import { act, send } from "../../core/loop.js";
import { cancelFarewell, sendFarewell } from "./farewell.js";
import { replaceClosedRoom } from "./reload.js";
import { server } from "./server.js";
import { keepToken, tokensFor } from "./tokens.js";

const POLL_INTERVAL = 250;

/** @type {WebSocket | undefined} */
let socket;

/** @param {string} path */
function open(path) {
  cancelFarewell(path);
  try {
    socket = new WebSocket(new URL(path, server));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => act({ room: "opened" });
    socket.onmessage = ({ data }) => send((app) => app.receive(new Uint8Array(data)));
    socket.onclose = () => act({ room: "closed" });
  } catch {
    act({ room: "closed" });
  }
}

function close() {
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = undefined;
}

/** @param {import("../../types.js").SocketOrder} order */
export function driveSocket(order) {
  if (order === "close") close();
  else if ("send" in order) socket?.send(new Uint8Array(order.send));
  else if ("open" in order) open(order.open);
  else if ("keep" in order) keepToken(...order.keep);
  else if ("farewell" in order) sendFarewell(...order.farewell);
  else act({ room: { join: [order.join, ...tokensFor(order.join)] } });
}

let poller = 0;

/** @param {boolean} isOnline */
export function pollRoom(isOnline) {
  replaceClosedRoom();
  if (isOnline) {
    poller ||= window.setInterval(() => act({ room: "poll" }), POLL_INTERVAL);
  } else {
    clearInterval(poller);
    poller = 0;
  }
}
