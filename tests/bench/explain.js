// From opening a long trace until its verdict is on screen.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/site.js";
import { DEEP, printed, search } from "../support/student.js";
import { settle } from "../support/tour.js";

export default async function measure({ browser, site, row }) {
  for (const [algo, key] of [["bfs", (g) => g], ["astar", (g, h) => g + h]]) {
    // Playwright would decode a buffer on the page's thread.
    const file = join(root, "target/trace.txt");
    writeFileSync(file, printed(search(DEEP.board, key, { most: 200_000 })));
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}?view=judge&problem=count&start=${DEEP.start}&algos=${algo}&lang=en`);
    await settle(page, 60_000);
    const timed = page.evaluate(async () => {
      const tasks = [0];
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
      const began = await new Promise((resolve) => addEventListener("change", () => resolve(performance.now()), { capture: true }));
      while (!document.querySelector("[data-step='200001']")) await new Promise(requestAnimationFrame);
      return [performance.now() - began, Math.max(...tasks)];
    });
    await page.locator(".diagnosis-trace input[type=file]").setInputFiles(file);
    const [millis, longest] = await timed;
    row(`A trace of 200,000 states of ${algo} on a 4×4`, millis, "ms", 2000);
    row("  longest task", longest, "ms", 200);
    await page.close();
  }
}
