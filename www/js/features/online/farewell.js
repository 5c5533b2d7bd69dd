// Tells a room that the player has left, even if the line was down as they did.

import { server } from "./server.js";

const RETRY_INTERVAL = 3000;
/** Two minutes' worth. By then the room has given the seat up by itself. */
const MOST_TRIES = 40;

/** By a room's path, what ends the tries. @type {Map<string, () => void>} */
const pending = new Map();

/** The player is coming back after all. @param {string} path */
export const cancelFarewell = (path) => pending.get(path)?.();

/** @type {(path: string, bytes: number[]) => void} */
export function sendFarewell(path, bytes) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [tries, timer] = [0, 0];
  function stop() {
    clearTimeout(timer);
    socket?.close();
    pending.delete(path);
  }
  function attempt() {
    socket?.close();
    timer = window.setTimeout(++tries < MOST_TRIES ? attempt : stop, RETRY_INTERVAL);
    try {
      socket = new WebSocket(new URL(path, server));
      socket.onopen = () => socket?.send(new Uint8Array(bytes));
      socket.onmessage = stop;
    } catch {
      // The browser allows no socket to this server, so it holds no seat either.
      stop();
    }
  }
  cancelFarewell(path);
  pending.set(path, stop);
  attempt();
}
