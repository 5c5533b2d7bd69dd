// Carries requests from the host (the page that embeds the game) to Rust, and replies and events
// back.

import { send } from "../../core/loop.js";

/** Where events go: the origin that subscribed. */
let subscriber = "*";
/** Why no request can be carried out, once the game has failed. */
let failure = "";
/** A reply function for each unanswered request. @type {Set<(answer: object) => void>} */
const waiting = new Set();

/** @type {(message: object, origin: string) => void} */
const post = (message, origin) => parent.postMessage({ crosstail: 1, ...message }, origin);

/** @param {object} event */
export const tellHost = (event) => post(event, subscriber);

function refuseWaiting() {
  for (const reply of waiting) reply({ error: failure });
}

/** Rejects every pending and future request, after the game has failed. @param {string} cause */
export function refuseHost(cause) {
  failure = `the game has failed: ${cause}`;
  refuseWaiting();
}

/** @param {MessageEvent} message */
function onMessage({ source, data, origin }) {
  if (source !== parent || data?.crosstail !== 1) return;
  // An opaque origin, such as a file's or a sandbox's, has no name to send to.
  const target = origin === "null" || origin.startsWith("file:") ? "*" : origin;
  const reply = (/** @type {object | null} */ answer) => {
    waiting.delete(reply);
    if (answer) post({ id: data.id, ...answer }, target);
  };
  // A page that is not framed hears its own replies, which have no method.
  if (data.method) waiting.add(reply);
  if (failure) return refuseWaiting();
  /** @type {object | null} */
  let answer = null;
  send((app) => {
    answer = app.answer(data);
    if (answer && "result" in answer && /subscribe/i.test(data.method)) subscriber = target;
  });
  // The reply follows the events that the request has caused.
  send(() => reply(answer));
}

export const listenToHost = () => addEventListener("message", onMessage);
