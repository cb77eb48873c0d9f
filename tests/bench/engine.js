// The same A* searches natively and in Chromium.

import { execFileSync } from "node:child_process";
import { root } from "../support/site.js";

/** Boards 12, 19, 31, 42, 48, 55, 73, 79, 85 and 94 of R. Korf's hundred (1985). */
const EASY_TEN = [
  "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15",
  "7 11 8 3 14 0 6 15 1 4 13 9 5 12 2 10",
  "12 8 15 13 1 0 5 4 6 3 2 11 9 7 14 10",
  "4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10",
  "8 11 4 6 7 3 10 9 2 12 15 13 0 1 5 14",
  "13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11",
  "6 14 10 5 15 8 7 1 3 4 2 0 12 9 11 13",
  "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15",
  "4 7 13 10 1 2 9 6 12 8 14 5 3 0 11 15",
  "5 7 11 8 0 14 9 13 10 12 3 15 6 1 4 2",
];
const ALGO = "astar:manhattan:ties=deepest";
const ROUNDS = 5;

function raceNatively(start) {
  const cargo = "run --quiet --release --package search-cli --".split(" ");
  const race = ["race", "--json", "--start", start, "--goal", "blank-first", "--algos", ALGO];
  return JSON.parse(execFileSync("cargo", [...cargo, ...race], { cwd: root })).results[0];
}

export default async function measure({ browser, site, row }) {
  const page = await browser.newPage();
  // Any file of the site will do as a place from which to import the engine.
  await page.goto(`${site.url}pkg/package.json`);
  const raceInChromium = (start) =>
    page.evaluate(
      async ([url, request]) => (await import(url)).race(request).results[0],
      [`${site.url}pkg/index.js`, { start, goal: "blank-first", algos: ALGO }],
    );

  let [native, chromium] = [0, 0];
  for (const start of EASY_TEN) {
    const [here, there] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      here.push(raceNatively(start));
      there.push(await raceInChromium(start));
    }
    if (there[0].status !== "solved" || here[0].generated !== there[0].generated) {
      throw new Error(`the two engines disagree on ${start}`);
    }
    native += Math.min(...here.map((result) => result.millis));
    chromium += Math.min(...there.map((result) => result.millis));
  }
  row("A*, the easy ten, native", native, "ms");
  row("A*, the easy ten, Chromium", chromium, "ms");
  row("A*, Chromium / native", chromium / native, "×", 2);
}
