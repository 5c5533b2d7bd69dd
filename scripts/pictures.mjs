// Makes the icons and the README's pictures from the real game. Run it through scripts/pictures.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { LAUNCH } from "./lib/browser.mjs";

const browser = await chromium.launch(LAUNCH);

/** @param {number} size */
async function drawIcon(size) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${readFileSync("www/site/icon.svg", "utf8")}`);
  await page.screenshot({ path: `www/site/icon-${size}.png`, omitBackground: true });
}

for (const size of [192, 512]) await drawIcon(size);
await browser.close();
