// Measures the release in Chromium. Arguments pick the parts: load, paint, memory, profile, watch,
// worlds, bots.

import { chromium } from "@playwright/test";
import { LAUNCH } from "../../scripts/lib/browser.mjs";
import { bots } from "./bots.mjs";
import { load } from "./load.mjs";
import { memory } from "./memory.mjs";
import { paint } from "./paint.mjs";
import { profile } from "./profile.mjs";
import { watch } from "./watch.mjs";
import { worlds } from "./worlds.mjs";

const wanted = process.argv.slice(2);
const browser = await chromium.launch(LAUNCH);
for (const [name, measure] of Object.entries({
  load,
  paint,
  memory,
  profile,
  watch,
  worlds,
  bots,
})) {
  if (wanted.length === 0 || wanted.includes(name)) await measure(browser);
}
await browser.close();
