// Links and files that are out in slides and course repositories. Add to these; never change one.

import { readFileSync } from "node:fs";
import { openSceneFile, openShare } from "./support/share.js";
import { expect, expectLane, test } from "./support/test.js";

const LINKS = [
  ["?puzzle=eight&start=23415x768&goal=ordered&algos=bfs,dbfs,astar:manhattan&at=end", "astar:manhattan", { status: "solved", length: 19, expanded: 374 }],
  ["?puzzle=eight&start=23415x768&algos=bfs&view=race&lang=zh&theme=dark&embed=1&autoplay=0&at=300", "bfs", { status: "running", expanded: 300 }],
  ["?puzzle=eight&start=2x3184765&goal=spiral&algos=dbfs,bfs&view=step&lane=bfs&at=end", "bfs", { expanded: 8, generated: 23, stored: 17 }],
  ["?puzzle=magic&start=12345678&goal=26845731&algos=bfs&at=end&present=1&title=b64.6a2U5p2_", "bfs", { length: 7, expanded: 154 }],
  ["?start=23415x768&algos=bfs&max-nodes=1000&at=end", "bfs", { status: "gave-up" }],
  ["?start=21345678x&algos=bfs&search-anyway=1&at=end", "bfs", { status: "unsolvable", stored: 181440 }],
];

for (const [link, algo, data] of LINKS) {
  test(link, async ({ page }) => {
    await page.goto(link);
    await expectLane(page, algo, data);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a scene file of version 1", async ({ page }) => {
  await page.goto("?puzzle=magic&at=0");
  await openShare(page);
  await openSceneFile(page, readFileSync(new URL("frozen/scene-v1.json", import.meta.url)));
  await expectLane(page, "astar:mine", { status: "solved", expanded: 374 });
  await expect(page).toHaveTitle(/八数码 & A\*/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
