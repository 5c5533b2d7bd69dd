// The real server, behind a proxy that delays everything, and pages that play through it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { ROOT } from "../../../scripts/lib/browser.mjs";

/** Each way, in ms. */
const DELAY = 75;

/** Starts the server that `cargo test` or `cargo build -p crosstail-server` built. */
export async function startServer(...flags) {
  const program = join(ROOT, "target/debug/crosstail-server");
  const server = spawn(
    program,
    ["--listen", "127.0.0.1:0", "--site", join(ROOT, "dist"), ...flags],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [line] = await once(server.stdout, "data");
  const { port } = new URL(`${line}`.match(/http\S+/)[0]);

  const sockets = new Set();
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), DELAY));
      from.on("close", () => setTimeout(() => to.end(), DELAY));
      from.on("error", () => to.destroy());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  const close = () => {
    proxy.close();
    cut();
    server.kill("SIGKILL");
  };
  return { url: `http://127.0.0.1:${proxy.address().port}/`, cut, close };
}
