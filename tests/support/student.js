// A student's program, and its output handed to the page.

export const drop = (page, text) =>
  page.locator(".diagnosis-trace input[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

/** The boards that a student's best-first search expands, with a heap of (key, board). */
export function search(start, key, { most = Infinity, updates = true } = {}) {
  const width = Math.sqrt(start.length);
  const goal = "123456789abcdef".slice(0, start.length - 1) + "x";
  const apart = (a, b) => Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width));
  const h = (board) => [...board].reduce((sum, tile, at) => sum + (tile === "x" ? 0 : apart(at, goal.indexOf(tile))), 0);
  const [best, open, expanded] = [new Map([[start, 0]]), [], []];
  const push = (board, g) => (open[key(g, h(board))] ??= []).push([board, g]);
  push(start, 0);
  while (expanded.length < most) {
    const level = open.find((nodes) => nodes?.length);
    if (most === Infinity) level.sort().reverse();
    const [board, g] = level.pop();
    if (board === goal) break;
    if (g > best.get(board)) continue;
    expanded.push(board);
    const blank = board.indexOf("x");
    for (const to of [...board].map((_, to) => to).filter((to) => apart(blank, to) === 1)) {
      const child = [...board].with(blank, board[to]).with(to, "x").join("");
      if (best.has(child) && (!updates || best.get(child) <= g + 1)) continue;
      best.set(child, g + 1);
      push(child, g + 1);
    }
  }
  return expanded;
}

export const printed = (boards) => `Solving...\n${boards.map((board, at) => `step ${at + 1}: ${board} g=1\n`).join("")}done\n`;

/** A fifteen-puzzle that is too deep for 200,000 expansions: in a link, and as the program holds it. */
export const DEEP = { start: "14,1,9,6,12,4,8,5,7,2,0,3,10,11,13,15", board: "e196c48572x3abdf" };
