// Presentation mode, driven as a clicker would.

import { expect, expectLane, test } from "./support/test.js";

const typeSize = (page) => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));

test("it has large type, goes by key moments with the page keys and ends on Escape", async ({ page }) => {
  await page.goto("?at=5");
  await expectLane(page, "bfs", { expanded: 5 });
  const normal = await typeSize(page);
  await page.getByRole("button", { name: "Present" }).click();
  await expect(page).toHaveURL(/present=1/);
  expect(await typeSize(page)).toBeGreaterThan(1.2 * normal);
  await expect(page.locator(".transport")).toBeInViewport({ ratio: 1 });

  for (const [key, expanded] of [["PageDown", 374], ["PageDown", 621], ["PageUp", 374], ["ArrowRight", 375]]) {
    await page.keyboard.press(key);
    await expectLane(page, "bfs", { expanded });
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  }
  await page.keyboard.press("b");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Present" })).toBeFocused();
  expect(await typeSize(page)).toBe(normal);
});

test("a link opens the step view as a presentation", async ({ page }) => {
  await page.goto("?view=step&start=2831647x5&goal=spiral&algos=astar&by=expansion&at=2&present=1");
  await expectLane(page, "astar", { expanded: 2 });
  await page.keyboard.press("PageDown");
  await expectLane(page, "astar", { expanded: 3 });
  await page.getByRole("button", { name: "Leave the presentation" }).click();
  await expect(page).not.toHaveURL(/present=1/);
});

test("a presenter goes from the race to its map, to each lane's steps and back", async ({ page }) => {
  await page.goto("?at=2");
  await page.getByRole("button", { name: "Present" }).press("Enter");
  await page.getByRole("button", { name: "State map" }).first().press("Enter");
  await expect(page.locator(".lane .map")).toHaveCount(3);

  await page.getByRole("link", { name: "Step through DBFS" }).press("Enter");
  await expect(page.locator(".step-toolbar")).toBeVisible();
  await expectLane(page, "dbfs", { expanded: 2 });
  await page.getByRole("button", { name: "A*", exact: true }).press("Enter");
  await expect(page).toHaveURL(/lane=astar/);

  await page.getByRole("link", { name: "Race" }).press("Enter");
  await expect(page.locator(".lane")).toHaveCount(3);
  await expect(page).toHaveURL(/present=1/);
  expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});
