// Keeps the host's messages from the page's first moment, until the game can answer them.

/** @type {MessageEvent[]} */
const waiting = [];

/** @type {(message: MessageEvent) => void} */
let deliver = (message) => waiting.push(message);

addEventListener("message", (message) => {
  if (message.source === parent) deliver(message);
});

/** @param {(message: MessageEvent) => void} handler */
export function openInbox(handler) {
  deliver = handler;
  for (const message of waiting.splice(0)) handler(message);
}
