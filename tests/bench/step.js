// How the step view feels on a large search: a step, a jump, and dragging a tree of 50,000 nodes.

/** The median time from doing something until the frame after it has been drawn. */
function millisToDraw(page, action, times) {
  return page.evaluate(
    async ([action, times]) => {
      const tree = document.querySelector(".tree-surface");
      const scrubber = document.querySelector(".scrubber");
      const press = (key) => tree.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
      const actions = {
        pan: (round) => press(round % 2 ? "a" : "d"),
        step: () => press("ArrowRight"),
        jump: (round) => {
          scrubber.value = scrubber.max * (round % 2 ? 0.99 : 0.5);
          scrubber.dispatchEvent(new Event("input", { bubbles: true }));
        },
      };
      const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const millis = [];
      for (let round = 0; round < times; round++) {
        await drawn();
        const began = performance.now();
        actions[action](round);
        await drawn();
        millis.push(performance.now() - began);
      }
      return millis.sort((a, b) => a - b)[times >> 1];
    },
    [action, times],
  );
}

export default async function measure({ browser, site, row }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const lane = page.locator("[data-lane]");
  const expanded = () => lane.getAttribute("data-expanded");
  // BFS solves this board in fewer than 100,000 expansions.
  await page.goto(`${site.url}?view=step&algos=bfs&by=expansion&start=528417036&at=18700`);
  await page.locator("[data-expanded='18700']").waitFor();
  const nodes = Number(await lane.getAttribute("data-generated")).toLocaleString("en");
  const tree = page.locator(".tree-surface");
  for (const key of ["0", "+", "+"]) await tree.press(key);
  row(`Panning a tree of ${nodes} nodes, far out`, await millisToDraw(page, "pan", 31), "ms", 50);
  await tree.press("f");
  row("  a step", await millisToDraw(page, "step", 31), "ms", 100);
  if ((await expanded()) !== "18731") throw new Error("the keys did not step");
  row("  a jump across the run", await millisToDraw(page, "jump", 11), "ms", 100);
  if ((await expanded()) === "18731") throw new Error("the scrubber did not move");
}
