// The solver in Chromium: beside the same work natively, and in the page itself.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../support/site.js";

const EASY_TEN = [12, 19, 31, 42, 48, 55, 73, 79, 85, 94];
const goal = "blank-first";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function readInstances(file) {
  const rows = readFileSync(file, "utf8").trim().split(/\r?\n/).slice(1);
  return rows.map((row) => row.split("\t")).map(([, start, optimal]) => ({ start, optimal }));
}

/** Seeded shuffles that can reach the goal `0 1 2 …`. */
function shuffles(side, count) {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const boards = [];
  while (boards.length < count) {
    const tiles = [...Array(side * side).keys()];
    let swaps = 0;
    for (let last = tiles.length - 1; last > 0; last--) {
      const other = below(last + 1);
      [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
      swaps += other === last ? 0 : 1;
    }
    const blank = tiles.indexOf(0);
    if ((swaps + Math.floor(blank / side) + (blank % side)) % 2 === 0) boards.push({ start: tiles.join() });
  }
  return boards;
}

/** One process on one thread, so that its tables are built once, as in one engine. */
function natively(args, input) {
  const cargo = "run --quiet --release --package search-cli --".split(" ");
  const options = { cwd: root, input, encoding: "utf8" };
  const text = execFileSync("cargo", [...cargo, ...args, "--goal", goal, "--json"], options);
  return text.trim().split("\n").map((line) => JSON.parse(line).results[0]);
}

/** Calls a fresh engine with each request. Its memory never shrinks, so the last size is the peak. */
async function inChromium(browser, site, name, requests) {
  const page = await browser.newPage();
  await page.goto(`${site.url}pkg/package.json`);
  const measured = await page.evaluate(
    async ([url, name, requests]) => {
      const instantiate = WebAssembly.instantiate;
      let memory;
      WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        memory = made.instance.exports.memory;
        return made;
      };
      const engine = await import(url);
      const results = requests.map((request) => engine[name](request).results[0]);
      return { results, megabytes: memory.buffer.byteLength / 1e6 };
    },
    [`${site.url}pkg/index.js`, name, requests.map((request) => ({ ...request, goal }))],
  );
  await page.close();
  return measured;
}

/** The best of three rounds on each side, taken in turns. */
async function compare(row, work, here, there) {
  const [native, chromium] = [[], []];
  let megabytes;
  for (let round = 0; round < 3; round++) {
    const [ours, theirs] = [here(), await there()];
    const answers = (results) => results.map((result) => [result.length, result.generated]).join();
    if (answers(ours) !== answers(theirs.results)) throw new Error(`the engines disagree on ${work}`);
    native.push(sum(ours.map((result) => result.millis)));
    chromium.push(sum(theirs.results.map((result) => result.millis)));
    megabytes = theirs.megabytes;
  }
  row(`${work}, native`, Math.min(...native), "ms");
  row("  Chromium", Math.min(...chromium), "ms");
  row("  Chromium / native", Math.min(...chromium) / Math.min(...native), "×", 1.5);
  row("  the engine's memory", megabytes, "MB", 256);
}

/** From the click on Solve, in a page that has just begun to play its race, until the proved answer is on screen. */
async function firstSolve(browser, site, start) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}?start=${start}&goal=${goal}&lang=en`);
  await page.waitForFunction(() => document.querySelector("[data-lane]")?.dataset.expanded > 0);
  const millis = await page.getByRole("button", { name: "Solve" }).first().evaluate(async (button) => {
    const began = performance.now();
    button.click();
    while (!document.querySelector(".solve .badge.good")) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  });
  await page.close();
  return millis;
}

export default async function measure({ browser, site, args, row }) {
  const korfFile = args.find((arg) => arg.endsWith(".tsv"));
  const hundred = korfFile ? readInstances(korfFile) : shuffles(4, 100);
  if (korfFile) {
    const races = EASY_TEN.map((id) => ({ start: hundred[id - 1].start, algos: "idastar" }));
    await compare(
      row,
      "IDA*, Manhattan, the easy ten",
      () => races.flatMap(({ start }) => natively(["race", "--algos", "idastar", "--start", start])),
      () => inChromium(browser, site, "race", races),
    );
  }
  const starts = hundred.map(({ start }) => start);
  await compare(
    row,
    korfFile ? "Korf's 100, tables included" : "100 seeded 4×4 boards, tables included",
    () => natively(["solve", "--each", "--threads", "1"], starts.join("\n")),
    () => inChromium(browser, site, "solve", starts.map((start) => ({ start }))),
  );

  const firsts = [];
  for (const { start } of shuffles(4, 11)) firsts.push(await firstSolve(browser, site, start));
  row("The first random 4×4 in the page, median of 11", firsts.sort((a, b) => a - b)[5], "ms", 300);

  const largeFile = korfFile && join(dirname(korfFile), "korf-felner50.tsv");
  const large = largeFile && existsSync(largeFile) ? readInstances(largeFile).slice(0, 10) : shuffles(5, 10);
  const timed = (boards, seconds) => inChromium(browser, site, "solve", boards.map(({ start }) => ({ start, seconds })));
  const atOnce = await timed(large, 0);
  row("Ten 5×5 boards, slowest first answer", Math.max(...atOnce.results.map((result) => result.millis)), "ms", 100);
  const { results, megabytes } = await timed(large, 2);
  if (large[0].optimal) {
    const ratios = results.map((result, index) => result.length / large[index].optimal);
    row("  mean length in 2 s, over optimal", sum(ratios) / ratios.length, "×");
  }
  row("  the engine's memory", megabytes, "MB", 256);
  row("  the engine's memory, the first board in 20 s", (await timed(large.slice(0, 1), 20)).megabytes, "MB", 256);
}
