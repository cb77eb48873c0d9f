import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/site.js";

// Chromium would load two hidden address-bar pages for each test, at more cost than most tests have.
// This switch replaces Playwright's own, so it repeats the features there that affect a test.
const WITHOUT = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: "100%",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: chromiumPath, args: ["--disable-gpu", `--disable-features=${WITHOUT}`] },
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    // Otherwise every test would download the whole site a second time.
    serviceWorkers: "block",
  },
});
