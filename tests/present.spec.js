// Presentation mode, driven as a clicker would.

import { expect, expectLane, test } from "./support/test.js";

const typeSize = (page) => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));

test("it has large type, steps with the page keys and ends on Escape", async ({ page }) => {
  await page.goto("?at=5");
  await expectLane(page, "bfs", { expanded: 5 });
  const normal = await typeSize(page);
  await page.getByRole("button", { name: "Present" }).click();
  await expect(page).toHaveURL(/present=1/);
  expect(await typeSize(page)).toBeGreaterThan(1.2 * normal);
  await expect(page.locator(".transport")).toBeInViewport({ ratio: 1 });

  for (const [key, expanded] of [["PageDown", 6], ["PageDown", 7], ["PageUp", 6], ["ArrowRight", 7]]) {
    await page.keyboard.press(key);
    await expectLane(page, "bfs", { expanded });
  }
  await page.keyboard.press("b");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
  expect(await typeSize(page)).toBe(normal);
});

test("a link opens the step view as a presentation", async ({ page }) => {
  await page.goto("?view=step&algos=astar&by=expansion&at=2&present=1");
  await expectLane(page, "astar", { expanded: 2 });
  await page.keyboard.press("PageDown");
  await expectLane(page, "astar", { expanded: 3 });
  await page.getByRole("button", { name: "Leave the presentation" }).click();
  await expect(page).not.toHaveURL(/present=1/);
});
