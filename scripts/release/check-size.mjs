// Fails if the release has outgrown its ceilings. scripts/test runs it, and the build does not,
// because sizes vary with the compiler and must never stop someone's install.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { headsOf } from "./parts.mjs";

const { englishOpening, opening, english } = headsOf(readFileSync("dist/index.html", "utf8"));

/** In bytes, gzipped. @type {[name: string, text: string, ceiling: number][]} */
const CEILINGS = [
  ["index.html, until the first game can be played in English", englishOpening, 70_000],
  ["index.html, until it can in every language", opening, 74_000],
  ["index.html, until the whole game works in English", english, 495_000],
  ["embed.js", readFileSync("dist/embed.js", "utf8"), 3_000],
];

for (const [name, text, ceiling] of CEILINGS) {
  const { length } = gzipSync(text);
  console.log(`dist/${name}: ${length} bytes gzipped, of ${ceiling} allowed`);
  if (length > ceiling) process.exitCode = 1;
}
if (process.exitCode) console.error("error: the release is larger than allowed");
