// The Chromium half of `cargo xtask bench`. Every other file in this folder is a suite:
//
//   export default async function measure({ browser, site, args, row }) { … }
//
// `args` are the benchmark's arguments, such as the Korf file. SUITE=page runs page.js alone.

import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "../support/site.js";

/** Prints a measurement, and whether it is within its target if it has one. */
function row(name, value, unit, atMost) {
  const figure = `${value.toFixed(value < 10 ? 2 : 0).padStart(8)} ${unit.padEnd(3)}`;
  const verdict = atMost ? `at most ${atMost} ${unit}: ${value <= atMost ? "met" : "MISSED"}` : "";
  console.log(`${name.padEnd(56)}${figure}  ${verdict}`.trimEnd());
}

const only = process.env.SUITE;
const suites = readdirSync(new URL(".", import.meta.url)).filter((file) =>
  only ? file === `${only}.js` : file !== "main.js",
);
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  console.log(`\nIn Chromium ${browser.version()}`);
  for (const suite of suites) {
    const { default: measure } = await import(`./${suite}`);
    await measure({ browser, site, args: process.argv.slice(2), row });
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  site.close();
}
