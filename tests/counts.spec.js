// The counts on the page are those of an independent implementation.

import { readFileSync } from "node:fs";
import path from "node:path";
import { expectLane, test } from "./support/test.js";

const COPIED_ROWS = `
eight 2,3,4,1,5,0,7,6,8 ordered bfs 19 21971 59085 31873
eight 2,3,4,1,5,0,7,6,8 ordered dbfs 19 621 1706 1029
eight 2,3,4,1,5,0,7,6,8 ordered astar:manhattan 19 374 1004 601
magic 12345678 85724136 bfs 9 594 1782 1030
magic 12345678 85724136 dbfs 9 76 227 151
magic 12345678 85724136 astar:pattern 9 9 27 28
twenty-four 1,2,3,10,4,6,7,8,5,14,11,12,13,9,15,16,17,18,0,20,21,22,23,19,24 ordered bfs 14 124339 417963 281933
twenty-four 1,2,3,10,4,6,7,8,5,14,11,12,13,9,15,16,17,18,0,20,21,22,23,19,24 ordered dbfs 14 628 2102 1465
twenty-four 1,2,3,10,4,6,7,8,5,14,11,12,13,9,15,16,17,18,0,20,21,22,23,19,24 ordered astar:manhattan 14 42 135 95
cross 1,2,3,5,0,9,7,8,4,10,6,11,13,14,16,12,17,18,19,15,20,22,23,21 ordered bfs 14 42022 130071 83659
cross 1,2,3,5,0,9,7,8,4,10,6,11,13,14,16,12,17,18,19,15,20,22,23,21 ordered dbfs 14 353 1106 752
cross 1,2,3,5,0,9,7,8,4,10,6,11,13,14,16,12,17,18,19,15,20,22,23,21 ordered astar:manhattan 14 34 107 75
`;

/** One test a board, racing all the algorithms that the rows give for it. */
function testRows(rows, tag) {
  const races = new Map();
  for (const row of rows) {
    const [puzzle, start, goal, algo, length, expanded, generated, stored] = row.split(/\s+/);
    const scene = `puzzle=${puzzle}&start=${start}&goal=${goal}`;
    races.set(scene, { ...races.get(scene), [algo]: { length, expanded, generated, stored } });
  }
  for (const [scene, lanes] of races) {
    test(`${scene} ${tag}`, async ({ page }) => {
      const algos = Object.keys(lanes);
      while (algos.length > 0) {
        const race = algos.splice(0, 6);
        await page.goto(`?${scene}&algos=${race}&at=end`);
        for (const algo of race) await expectLane(page, algo, { status: "solved", ...lanes[algo] });
      }
    });
  }
}

testRows(COPIED_ROWS.trim().split("\n"), "");

if (process.env.SEARCH_LAB_DATA) {
  const table = readFileSync(path.join(process.env.SEARCH_LAB_DATA, "race-counts.tsv"), "utf8");
  testRows(table.trim().split("\n").slice(1), "@data");
}
