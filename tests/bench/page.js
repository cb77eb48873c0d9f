// The page's weight, its start, and how long it ever keeps the main thread.

import { firstLoadBytes, oneFileBytes } from "../support/weight.js";

const RACES = {
  "the opening race": "",
  "three lanes on 5×5": "?start=14,5,9,2,18,8,23,19,12,17,15,0,10,20,4,6,11,21,1,7,24,3,16,22,13&goal=blank-first",
};

async function millisUntilMoving(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(url, { waitUntil: "commit" });
  const moving = await page.waitForFunction(
    () => document.querySelector("[data-lane]")?.dataset.expanded > 0 && performance.now(),
  );
  const millis = await moving.jsonValue();
  await page.close();
  return millis;
}

/** The browser reports only tasks over 50 ms, so 0 stands for anything shorter. */
async function longestTasks(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("[data-lane]")?.dataset.expanded > 0);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => {
    window.tasks = [];
    const note = (list) => window.tasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const takeLongest = () => page.evaluate(() => Math.max(0, ...window.tasks.splice(0)));

  const isOver = () => !document.querySelector("[data-status=running]");
  await page.waitForFunction(isOver, null, { timeout: 120_000, polling: 500 });
  await page.waitForTimeout(500);
  const race = await takeLongest();

  const scrubber = page.locator(".scrubber").first();
  await scrubber.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await scrubber.boundingBox();
  await page.mouse.move(x + width - 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x, y + height / 2, { steps: 40 });
  if (await page.evaluate(isOver)) throw new Error("the scrubber did not move the race");
  await page.mouse.move(x + width, y + height / 2, { steps: 40 });
  await page.mouse.up();
  await page.waitForTimeout(500);
  const scrub = await takeLongest();
  await page.close();
  return { race, scrub };
}

export default async function measure({ browser, site, row }) {
  row("Loaded before the race starts, gzipped", firstLoadBytes() / 1000, "KB", 600);
  row("search-lab.html", oneFileBytes() / 1000, "KB", 2000);

  const starts = [];
  for (let round = 0; round < 5; round++) starts.push(await millisUntilMoving(browser, site.url));
  row("Until the race moves, cold cache, median of 5", starts.sort((a, b) => a - b)[2], "ms", 1000);

  for (const [name, query] of Object.entries(RACES)) {
    const { race, scrub } = await longestTasks(browser, site.url + query);
    row(`Longest task, CPU slowed 4×, ${name}`, race, "ms", 200);
    row("  while scrubbing it", scrub, "ms", 200);
  }
}
