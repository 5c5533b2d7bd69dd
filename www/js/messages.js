// Carries the host's requests to Rust, and its replies and events back.

import { app, onChange } from "./game.js";
import { openInbox } from "./inbox.js";

/** Where events go: the origin that subscribed. */
let subscriber = "*";

/**
 * @param {object} message
 * @param {string} origin
 */
const post = (message, origin) => parent.postMessage({ crosstail: 1, ...message }, origin);

/** @param {MessageEvent} message */
function answer({ data, origin }) {
  // An opaque origin, such as a file's or a sandbox's, has no name to send to.
  const target = origin === "null" || origin.startsWith("file:") ? "*" : origin;
  try {
    const result = app.answer(data);
    if (result === undefined) return;
    if (/subscribe/i.test(data.method)) subscriber = target;
    post({ id: data.id, result }, target);
  } catch (error) {
    post({ id: data.id, error: /** @type {Error} */ (error).message }, target);
  }
}

export function serveHost() {
  onChange((events) => {
    for (const { event, data, subscribed } of events) {
      if (subscribed) post({ event, data }, subscriber);
    }
  });
  openInbox(answer);
}
