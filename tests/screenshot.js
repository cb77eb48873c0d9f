// Photographs the built site, for the README and for looking over a change.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "./support/site.js";

const USAGE = `node tests/screenshot.js OUT.png [QUERY] [--size 1280x720] [--lang en] [--theme light]
  [--click SELECTOR]... [--wait MILLIS] [--full] [--scale 1]
  [--all]   one sheet: a projector and a phone, both languages, both themes`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "1280x720" },
    lang: { type: "string", default: "en" },
    theme: { type: "string", default: "light" },
    click: { type: "string", multiple: true, default: [] },
    wait: { type: "string", default: "1000" },
    scale: { type: "string", default: "1" },
    full: { type: "boolean", default: false },
    all: { type: "boolean", default: false },
  },
});
const [path, query = ""] = positionals;
if (!path) {
  console.error(USAGE);
  process.exit(2);
}

async function photograph({ size, lang, theme, path }) {
  const [width, height] = size.split("x").map(Number);
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: Number(options.scale),
    locale: lang === "zh" ? "zh-CN" : "en-US",
    colorScheme: theme,
    serviceWorkers: "block",
  });
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await page.goto(`${site.url}?${query.replace(/^\?/, "")}`);
  await page.waitForSelector("#app > *", { state: "attached" });
  for (const selector of options.click) await page.locator(selector).first().click();
  await page.waitForTimeout(Number(options.wait));
  const picture = await page.screenshot({ path, fullPage: options.full });
  await page.close();
  return picture;
}

async function contactSheet() {
  let html = `<body style="margin: 0; width: 2580px; background: gray; display: flex; flex-wrap: wrap; gap: 10px; align-items: start">`;
  for (const size of ["1280x720", "390x844"]) {
    for (const lang of ["en", "zh"]) {
      for (const theme of ["light", "dark"]) {
        const picture = await photograph({ size, lang, theme });
        html += `<img src="data:image/png;base64,${picture.toString("base64")}">`;
      }
    }
  }
  const page = await browser.newPage();
  await page.setContent(html);
  await page.screenshot({ path, fullPage: true });
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  await (options.all ? contactSheet() : photograph({ ...options, path }));
} finally {
  await browser.close();
  site.close();
}
