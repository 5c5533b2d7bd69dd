// Carries Rust's requests to a group's server, and says when to try again after a failure.

import { act, send } from "../../core/loop.js";
import { hasRooms, pageForFriends, server } from "../online/server.js";

const TIMEOUT_MS = 15_000;
const FIRST_PAUSE_MS = 3000;
const LONGEST_PAUSE_MS = 120_000;

/** Where this page's server makes groups; null if it has none. */
export const groupsUrl =
  hasRooms && !document.querySelector("meta[name=crosstail-no-groups]")
    ? new URL("groups", server).href.replace(/^ws/, "http")
    : null;

/** The link that invites to a group, which may be on another server. @param {string} url */
export function invitationTo(url) {
  const link = new URL(groupsUrl ? pageForFriends() : location.href);
  const home = new URL("..", url).href;
  if (`${home}groups` !== groupsUrl) link.search = `${new URLSearchParams({ server: home })}`;
  link.hash = `group=${url.split("/").at(-1)}`;
  return link.href;
}

let pause = FIRST_PAUSE_MS;
let timer = 0;

function retry() {
  clearTimeout(timer);
  timer = 0;
  act({ leaderboard: "retry" });
}

addEventListener("online", retry);

/** @param {import("../../types.js").Request} request */
export async function carry({ id, method, url, path, secret, body }) {
  const response = await fetch(url + path, {
    method,
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    body: body && JSON.stringify(body),
    credentials: "omit",
    referrerPolicy: "no-referrer",
    // A secret goes only to the server that it was made for.
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  const status = response?.status ?? 0;
  const isAnswered = status === 204 || (reply && status < 500 && status !== 429);
  if (isAnswered && !timer) pause = FIRST_PAUSE_MS;
  if (!isAnswered && !timer) {
    // Spread out, or a whole school would come back at the same moment.
    timer = window.setTimeout(retry, pause * (0.5 + Math.random()));
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }
  send((app) => app.receive_reply(id, status, reply));
}
