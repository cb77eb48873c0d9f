// The jugs, the river, and the magic board with other operations.

import { expect, expectAccessible, expectLane, lane, laneMenu, skipToEnd, test } from "./support/test.js";

async function type(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByLabel(label, { exact: true }).press("Enter");
}

test("the jugs take other sizes, play their answer, and have no DBFS", async ({ page }) => {
  await page.goto("?puzzle=jugs&algos=bfs,dbfs&at=end");
  await expect(page.getByRole("alert")).toContainText("more than one state is a goal");
  await expectLane(page, "bfs", { length: 6, cost: 6 });
  await (await laneMenu(page, "bfs")).getByRole("button", { name: "Solution" }).click();
  await expect(lane(page, "bfs").locator(".moves")).toHaveText("+BB>A-AB>A+BB>A");
  await type(page, "Capacities", "4，6");
  await expect(page).toHaveURL(/input=4,6:4/);
  await type(page, "Wanted", "3");
  await skipToEnd(page);
  await expectLane(page, "bfs", { status: "unsolvable" });
});

test("the river keeps a refused number until another field makes it right", async ({ page }) => {
  await page.goto("?puzzle=river&at=end");
  await expectLane(page, "dbfs", { length: 11 });
  await type(page, "Cannibals", "4");
  await expect(page.getByRole("alert")).toContainText("outnumbered");
  await expectAccessible(page);
  await type(page, "Missionaries", "4");
  await expect(page).toHaveURL(/input=4,4:2/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await skipToEnd(page);
  await expectLane(page, "bfs", { status: "unsolvable" });
});

test("a book's own operations race between the boards of the link", async ({ page }) => {
  await page.goto("?puzzle=permutation&input=R=81234567&start=12345678&goal=45678123&at=end");
  await expectLane(page, "astar", { length: 5 });
  await type(page, "Operations", "R=81234567, L=23456781");
  await expect(page).toHaveURL(/input=R=81234567,L=23456781&start=12345678&goal=45678123/);
  await skipToEnd(page);
  await expectLane(page, "dbfs", { length: 3 });
});
