// The real server on loopback, for the tests and the benchmarks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "./browser.mjs";

/** @param {"debug" | "release"} build @param {string[]} flags */
export async function spawnServer(build, flags) {
  const server = spawn(
    join(ROOT, "target", build, "crosstail-server"),
    ["--listen", "127.0.0.1:0", "--site", join(ROOT, "dist"), ...flags],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  const [line] = await once(server.stdout, "data");
  const url = new URL(`${`${line}`.match(/http\S+/)}`);
  return { url, close: () => server.kill("SIGKILL") };
}
