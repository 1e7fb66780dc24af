import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/chromium.mjs";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Generous, because nothing here measures speed and WebGL runs in software.
  timeout: 150_000,
  expect: { timeout: 30_000 },
  use: {
    // A test's page is gone before optimised wasm would repay its compiling.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, "--js-flags=--liftoff-only"] },
    viewport: { width: 1100, height: 700 },
    actionTimeout: 30_000,
  },
});
