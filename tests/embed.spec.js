// The page in a frame: its fit, its messages and a real reveal.js deck.

import { heard, iframe, post, test } from "./support/host.js";
import { root, serve, siteFolder } from "./support/site.js";
import { expect, expectAccessible, expectLane, lane } from "./support/test.js";

const button = (frame, name) => frame.getByRole("button", { name, exact: true });
const expectPlaying = (frame) => expect(button(frame, "Pause")).toBeEnabled();
const expectPaused = (frame) => expect(button(frame, "Play")).toBeEnabled();
const lastProgress = async (page) => (await heard(page, "progress")).at(-1);

for (const scene of [
  "at=end",
  "puzzle=magic&at=end&lang=zh&title=b64.6a2U5p2_",
  "puzzle=twenty-four&algos=bfs,dbfs,astar,greedy,beam,hill&max-nodes=9000&at=50",
  "view=step&algos=astar&at=5",
]) {
  test(`${scene} fills any frame without scrollbars`, async ({ page }) => {
    await page.goto(`?${scene}&embed=1`);
    await expect(page.locator(".scrubber")).toBeEnabled();
    await expect(page.getByRole("navigation")).toHaveCount(0);
    for (const [width, height] of [[480, 270], [640, 480], [960, 400], [500, 800], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      const isCut = (part) => part.getBoundingClientRect().right > innerWidth + 1 || part.getBoundingClientRect().bottom > innerHeight + 1;
      const parts = 'document.querySelectorAll("[data-lane], .transport button, .way-out")';
      await expect.poll(() => page.evaluate(`[...${parts}].filter(${isCut}).length`)).toBe(0);
      const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
      expect(await page.evaluate(size)).toEqual([width, height]);
      const [controls, wayOut] = await Promise.all([".transport > :visible", ".way-out"].map((part) => page.locator(part).last().boundingBox()));
      expect(controls.x + controls.width).toBeLessThanOrEqual(wayOut.x);
    }
    await page.setViewportSize({ width: 480, height: 270 });
    await expectAccessible(page);
  });
}

test("it leaves the focus alone, and links to the full page at the same moment", async ({ page, host, site }) => {
  await host(`<input autofocus>${iframe(`${site.url}?embed=1&at=100`)}`);
  const frame = page.frameLocator("iframe");
  await expectLane(frame, "bfs", { expanded: 100 });
  await post(page, { type: "search-lab:load", scene: "view=step&by=expansion&at=2" }, { type: "search-lab:step" });
  await expect.poll(() => lastProgress(page)).toMatchObject({ at: 3 });
  await expect(page.locator("input")).toBeFocused();

  await post(page, { type: "search-lab:load", scene: "at=7" });
  await expectLane(frame, "dbfs", { expanded: 7 });
  const opened = page.context().waitForEvent("page");
  await frame.getByRole("link", { name: "Open the full page" }).click();
  await expectLane(await opened, "bfs", { expanded: 7 });
  await expect((await opened).getByRole("navigation").first()).toBeVisible();
});

test("a host loads, seeks, steps, plays and pauses, and hears of progress and the end", async ({ page, host, site }) => {
  await host(iframe(`${site.url}?embed=1&autoplay=0`));
  const frame = page.frameLocator("iframe");
  await expect.poll(() => heard(page, "ready")).toHaveLength(1);

  await post(page, { type: "search-lab:seek", at: 1234 }, { type: "search-lab:step" });
  await expectLane(frame, "bfs", { expanded: 1235, status: "running" });
  await post(page, { type: "search-lab:step", by: -5 });
  await expect.poll(() => lastProgress(page)).toEqual({ type: "search-lab:progress", at: 1230, total: 21971, playing: false });
  await post(page, { type: "search-lab:play" });
  await expectPlaying(frame);
  await post(page, { type: "search-lab:pause" });
  await expect.poll(() => lastProgress(page)).toMatchObject({ playing: false });
  await post(page, { type: "search-lab:seek", at: "end" });
  await expect.poll(() => heard(page, "end")).toEqual([{ type: "search-lab:end", total: 21971 }]);

  const scene = { start: [2, 0, 3, 1, 8, 4, 7, 6, 5], goal: "spiral", algos: ["bfs", "dbfs"], autoplay: true };
  await post(page, { type: "search-lab:load", scene });
  await expectLane(frame, "bfs", { status: "solved", expanded: 8 });
  await expect.poll(async () => (await heard(page, "end")).map((end) => end.total)).toEqual([21971, 8]);
  await expect(frame.getByRole("navigation")).toHaveCount(0);

  await post(page, { type: "search-lab:load", scene: "?start=23415x768" }, { type: "search-lab:seek", at: 40 });
  await expectLane(frame, "bfs", { expanded: 40 });
  await expectPaused(frame);
  expect(await heard(page, "end")).toHaveLength(2);
});

test("a bad message is answered with its cause and changes nothing", async ({ page, host, site }) => {
  await host(iframe(`${site.url}?embed=1&at=10`));
  const bad = [
    [{ type: "search-lab:seek", at: -1 }, /at must/],
    [{ type: "search-lab:seek", at: "5" }, /at must/],
    [{ type: "search-lab:seek", at: 1e300 }, /at must/],
    [{ type: "search-lab:step", by: 0.5 }, /by must/],
    [{ type: "search-lab:load" }, /scene must/],
    [{ type: "search-lab:load", scene: "start=224150768" }, /2 appears twice/],
    [{ type: "search-lab:dance" }, /type must/],
  ];
  await post(page, null, 7, "play", [], { type: "play" }, { type: 5 }, ...bad.map(([message]) => message));
  await expect
    .poll(async () => (await heard(page, "error")).map((error) => error.message))
    .toEqual(bad.map(([, cause]) => expect.stringMatching(cause)));
  await expectLane(page.frameLocator("iframe"), "bfs", { expanded: 10 });
});

test("seeded random messages leave a frame that still obeys", async ({ page, host, site }) => {
  await host(iframe(`${site.url}?embed=1&autoplay=0`));
  await expect.poll(() => heard(page, "ready")).toHaveLength(1);
  await page.evaluate(() => {
    let seed = 1;
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    const loop = {};
    loop.start = loop;
    const values = [undefined, null, true, -1, 0, 3, 2 ** 53 - 1, -(2 ** 53) + 1, NaN, 5n, "", "end", "\ud800", "step", "magic", "view=step&at=9", "%%%", [], [[1]], loop, new Map(), new Date(0), new Uint8Array(3)];
    const names = ["view", "puzzle", "start", "goal", "algos", "at", "title", "max-nodes", "constructor"];
    for (let count = 0; count < 400; count++) {
      const type = `search-lab:${pick(["load", "load", "play", "pause", "step", "seek", "end", ""])}`;
      const scene = pick([pick(values), { [pick(names)]: pick(values), [pick(names)]: pick(values) }]);
      frames[0].postMessage(pick([pick(values), { type, scene, at: pick(values), by: pick(values) }]), "*");
    }
  });
  await post(page, { type: "search-lab:load", scene: "start=23415x768&at=end" });
  await expectLane(page.frameLocator("iframe"), "dbfs", { expanded: 621 });
});

test("frames obey only their parent, and do not disturb one another", async ({ page, host, site }) => {
  const size = 'width="500" height="300"';
  await host(iframe(`${site.url}?embed=1&at=10`, size) + iframe(`${site.url}?embed=1&at=20&lang=zh`, size));
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expectLane(first, "bfs", { expanded: 10 });
  await expectLane(second, "bfs", { expanded: 20 });
  await lane(second, "bfs").evaluate(() => parent.frames[0].postMessage({ type: "search-lab:seek", at: 500 }, "*"));
  await post(page, { type: "search-lab:step" });
  await expectLane(first, "bfs", { expanded: 11 });
  await expectLane(second, "bfs", { expanded: 20 });
  await expectPaused(first);
});

test("it pauses while hidden, and plays on unless it was stopped meanwhile", async ({ page, host, site }) => {
  await host(`<div style="height: 2000px"></div>${iframe(`${site.url}?embed=1`)}`);
  const frame = page.frameLocator("iframe");
  const scrollTo = (y) => page.evaluate((y) => window.scrollTo(0, y), y);
  await expectPaused(frame);
  await scrollTo(2000);
  await expectPlaying(frame);
  await scrollTo(0);
  await expectPaused(frame);
  await post(page, "slide:stop");
  await scrollTo(2000);
  await button(frame, "Step forward").click({ trial: true });
  await expectPaused(frame);
});

test("slide:start plays a waiting scene, but not a link to a paused moment", async ({ page, host, site }) => {
  await host(iframe(`${site.url}?embed=1&autoplay=0`));
  const frame = page.frameLocator("iframe");
  await post(page, "slide:start");
  await expectPlaying(frame);
  await post(page, "slide:stop");
  await expectPaused(frame);
  await post(page, { type: "search-lab:load", scene: "at=30&autoplay=0" }, "slide:start", { type: "search-lab:dance" });
  await expect.poll(() => heard(page, "error")).toHaveLength(1);
  await expectLane(frame, "bfs", { expanded: 30 });
  await expectPaused(frame);
});

test("the example deck plays each scene on its slide, and keeps the clicker", async ({ page }) => {
  const server = await serve({ "/dist/": siteFolder, "/": root });
  await page.goto(`${server.origin}/examples/reveal/`);
  const expectSlide = (index) => expect.poll(() => page.evaluate("Reveal.getIndices().h")).toBe(index);
  const [race, steps] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await page.waitForSelector(".reveal.ready");

  await page.keyboard.press("PageDown");
  await expectPlaying(race);
  await button(race, "Skip to the end").click();
  await expectLane(race, "bfs", { expanded: 21971 });
  await page.keyboard.press("PageDown");
  await expectSlide(2);

  await expectPlaying(steps);
  await button(steps, "Skip to the end").click();
  await expectLane(steps, "astar:misplaced", { length: 5 });
  await page.keyboard.press("PageUp");
  await expectSlide(1);
  await expectPlaying(race);
  await page.keyboard.press("PageUp");
  await expectSlide(0);
  server.close();
});
