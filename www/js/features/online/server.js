// Where the rooms are, and where friends can find them.

import { act } from "../../core/loop.js";
import { pageAddress } from "../../platform/address.js";

const givenServer = new URLSearchParams(location.search).get("server")?.trim();
/** The server adds this tag as it serves the page. It holds an address that friends can open. */
const tag = document.querySelector("meta[name=crosstail-rooms]")?.getAttribute("content");

/** `server=`, or else where the page came from. Undefined for a file. */
function findServer() {
  const scheme = location.protocol === "https:" ? "wss://" : "ws://";
  const given = givenServer?.includes("://") ? givenServer : scheme + givenServer;
  try {
    const url = new URL((givenServer ? given : location.href).replace(/^http/i, "ws"));
    if (givenServer && !/\/$|\.html$/.test(url.pathname)) url.pathname += "/";
    return /^wss?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

export const server = findServer();

/** Whether a room server is known. Behind a proxy there may be one even if this is false. */
export const hasRooms = Boolean(server) && (Boolean(givenServer) || typeof tag === "string");

export const checkServer = () => givenServer && !server && act({ notify: "bad-server" });

/** Whether only this machine can open an address. @param {string} address */
export const isLoopback = (address) =>
  /^\w+:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])[:/]/.test(address);

/** The address that a friend should open, since a file or a loopback address works only here. */
export function pageForFriends() {
  const page = pageAddress();
  if (!page.startsWith("http")) return new URL(".", server).href.replace(/^ws/, "http");
  if (givenServer) return `${page}?${new URLSearchParams({ server: givenServer })}`;
  return (isLoopback(page) && tag) || page;
}

/** @param {string} code */
export const invitationTo = (code) => `${pageForFriends()}#room=${code}`;
