// The server's routes, one request at a time, on a group of the given size.

import { median } from "../page/tools.mjs";

/** @param {import("./inputs.mjs").Inputs} inputs @param {string} url */
export async function walkRoutes({ races }, url) {
  /** @type {Map<string, number[]>} */
  const times = new Map();
  /** @type {(method: string, route: string, path: string, body?: object, secret?: string) => Promise<string>} */
  async function request(method, route, path, body, secret) {
    const headers = { "content-type": "application/json", authorization: `Bearer ${secret}` };
    const start = performance.now();
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const [text, name] = [await response.text(), `${method} ${route}`];
    if (!response.ok) throw new Error(`${name}: ${text}`);
    times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
    return text;
  }

  const { code, owner } = JSON.parse(await request("POST", "groups", "groups", { name: "Walk" }));
  const [group, ids] = [`groups/${code}`, /** @type {string[]} */ ([])];
  for (const [at, replay] of races.entries()) {
    const run = { player: `${at}`.padStart(16, "p"), name: `Player ${at}`, replay };
    ids.push(JSON.parse(await request("POST", "a run", `${group}/runs`, run)).id);
  }
  for (const id of ids.slice(0, 9)) {
    await request("GET", "the page", "");
    await request("GET", "a group", group);
    await request("GET", "a board's last page", `${group}/boards/race?offset=${ids.length - 29}`);
    await request("DELETE", "a player", `${group}/players/${id}`, undefined, owner);
  }
  await request("DELETE", "a group", group, undefined, owner);
  return new Map([...times].map(([name, all]) => [name, { ms: median(all) }]));
}
