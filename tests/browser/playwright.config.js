import { defineConfig } from "@playwright/test";
import { LAUNCH } from "../../scripts/lib/browser.mjs";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions: LAUNCH,
    locale: "en-GB",
    colorScheme: "dark",
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
