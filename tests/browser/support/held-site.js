// A site that sends the head of the release, and holds back the rest until it is told.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { unzipSync } from "fflate";
import { ROOT } from "../../../scripts/lib/browser.mjs";
import { headsOf } from "../../../scripts/release/parts.mjs";

const PAGE = readFileSync(`${ROOT}dist/index.html`, "utf8");

export function portalFile() {
  const files = unzipSync(readFileSync(`${ROOT}dist/crosstail-portal.zip`));
  return Buffer.from(files["index.html"]).toString();
}

/** `head` is "opening" or "english". The file is at `/`, and any other path is a blank page. */
export async function serveHeld({ head = "opening", file = PAGE } = {}) {
  let [held, sent] = [null, headsOf(file)[head].length];
  const server = createServer((request, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    if (request.url.split("?")[0] !== "/") return response.end("<!doctype html><body>");
    held = response;
    held.write(file.slice(0, sent));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    sendSome(length) {
      held.write(file.slice(sent, sent + length));
      sent += length;
    },
    sendRest: () => held.end(file.slice(sent)),
    endEarly: () => held.end(),
    close: () => server.close().closeAllConnections(),
  };
}
