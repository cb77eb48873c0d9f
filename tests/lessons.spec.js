import { test, expect, expectAccessible, expectLane, skipToEnd } from "./support/test.js";
import { settle } from "./support/tour.js";

const KEY = "search-lab.v1.progress";
const button = (page, name) => page.getByRole("button", { name });
const saved = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

const WORDS = {
  en: {
    title: "Bidirectional BFS",
    picks: ["About a quarter", "Hundreds of millions"],
    wrong: "The answer: Fewer than a thousand",
    right: "As you predicted",
    reveal: "Show the answer",
    finished: "You predicted 1 of 2",
    contents: "Contents",
    badge: "1 of 2 predicted",
  },
  zh: {
    title: "双向广度优先搜索",
    picks: ["大约四分之一", "几亿次"],
    wrong: "答案是：不到一千个",
    right: "猜对了",
    reveal: "揭晓答案",
    finished: "2 个问题你猜对了 1 个",
    contents: "目录",
    badge: "猜对 1/2",
  },
};

for (const [lang, words] of Object.entries(WORDS)) {
  test(`a lesson asks, runs and then explains (${lang})`, async ({ page }) => {
    await page.goto(`?view=lesson&lang=${lang}&theme=${lang === "zh" ? "dark" : "light"}`);
    await expect(page.locator(".topics .entry")).not.toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole("link", { name: words.title }).click();
    const lesson = page.getByRole("article");
    await expect(lesson.locator(".question")).toHaveCount(1);
    await expect(lesson.locator(".live-scene")).toHaveCount(0);

    await button(page, words.picks[0]).click();
    await expect(button(page, words.reveal)).toBeVisible();
    await expect(lesson.locator(".prose", { hasText: "621" })).toHaveCount(0);
    await skipToEnd(lesson);
    await expectLane(page, "dbfs", { expanded: 621 });
    await expect(lesson).toContainText(words.wrong);
    await expect(lesson.locator(".prose", { hasText: "621" })).toHaveCount(1);

    await button(page, words.picks[1]).press("Enter");
    await button(page, words.reveal).press("Enter");
    await expect(page.locator(":focus")).toContainText(words.right);
    await expect(lesson).toContainText(words.finished);
    await expectLane(page, "dbfs", { expanded: 621 });
    await expectAccessible(page);

    await page.getByRole("link", { name: words.contents }).click();
    await page.reload();
    await expect(page.getByRole("link", { name: words.title })).toContainText(words.badge);
  });
}

test("every lesson shows whole, with scenes that run to an end, and fits a phone @long", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("?view=lesson&lang=en");
  const entries = page.locator(".topics .entry, .pitfalls .entry");
  await entries.first().waitFor();
  const count = await entries.count();
  expect(count).toBeGreaterThanOrEqual(24);
  await entries.first().click();
  for (let read = 1; read <= count; read++) {
    await button(page, "Show the whole lesson").click();
    await expect(button(page, "Start again")).toBeVisible();
    for (const scene of await page.locator(".live-scene").all()) {
      await expect(scene.locator("canvas, .svg").first()).toBeAttached();
      if (await scene.locator("[data-lane]").count()) {
        await skipToEnd(scene);
        await expect(scene.locator("[data-status=running], [data-status=gave-up]")).toHaveCount(0);
      }
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(390);
    if (read < count) await page.getByRole("link", { name: /^Next: / }).click();
  }
  expect(await saved(page)).toBeNull();
});

for (const [lesson, lanes, exercise] of [
  ["uniform-cost", { bfs: 11, "ucs:update=no": 11 }, /exercise=graph&seed=1/],
  ["astar-map", { greedy: 450, "astar:reopen=no": 11 }, /exercise=graph&seed=3/],
  ["grid-heuristics", { dbfs: 14, ucs: 30 }, /puzzle=grid/],
]) {
  test(`${lesson} runs its graphs and grids at the costs that it teaches, and leads on`, async ({ page }) => {
    await page.goto(`?view=lesson&lesson=${lesson}&lang=zh`);
    for (let asked = 0; asked < 3; asked++) {
      await page.locator(".question").nth(asked).locator(".choice").first().click();
      await skipToEnd(page.locator(".live-scene").nth(asked));
    }
    await expect(page.getByRole("article")).toContainText("本课学完了");
    await expect(page.getByRole("alert")).toHaveCount(0);
    for (const [algo, cost] of Object.entries(lanes)) await expectLane(page, algo, { cost });
    await page.locator(".prose").last().locator("p").last().getByRole("link").first().click();
    await expect(page).toHaveURL(exercise);
  });
}

test("the wheel over a tree scrolls the lesson, and zooms with Ctrl", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("?view=lesson&lesson=bfs&lang=en");
  await button(page, "Show the whole lesson").click();
  const tree = page.locator(".tree canvas");
  const [pixels, scrolled] = [() => tree.evaluate((canvas) => canvas.toDataURL()), () => page.evaluate(() => scrollY)];
  await tree.hover();
  await settle(page);
  const [picture, top] = [await pixels(), await scrolled()];
  await page.mouse.wheel(0, -40);
  await expect.poll(scrolled).toBe(top - 40);
  expect(await pixels()).toBe(picture);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -200);
  await expect.poll(pixels).not.toBe(picture);
  expect(await scrolled()).toBe(top - 40);
});

test("a scene with nothing to play gives its answer unasked", async ({ page }) => {
  await page.goto("?view=lesson&lesson=pitfall-conflict-pairs&lang=en");
  await page.getByRole("button", { name: "4", exact: true }).click();
  await button(page, "Fewer than ten").click();
  await expect(page.getByRole("article")).toContainText("On just 7.");
  await expect(page.getByRole("article")).toContainText("You predicted 2 of 2");
});

test("a scene opens as the page, and Back finds the lesson as it was left", async ({ page }) => {
  await page.goto("?view=lesson&lesson=pitfall-node-by-node&lang=en");
  await button(page, "One more").click();
  await page.getByRole("link", { name: "Open this scene" }).click();
  await expect(page).toHaveURL(/puzzle=magic&start=12345678&goal=85724136&algos=bfs,dbfs,dbfs-node/);
  await page.goBack();
  await expect(button(page, "One more")).toHaveAttribute("aria-pressed", "true");
});

test("a lesson's scene has a link of its own, which embeds", async ({ page }) => {
  await page.goto("?view=lesson&lesson=pitfall-triangle-min&lang=en");
  await expect(page.getByRole("img", { name: /^Number triangle: 5\s+13\s+11 8/ })).toBeVisible();
  await button(page, "Less than greedy").click();
  const link = await page.getByRole("link", { name: "Open this scene" }).getAttribute("href");
  await page.goto(`${link}&embed=1&at=end`);
  await expectLane(page, "memo-min", { answer: 49 });
  await expect(page.locator(".header, .lesson")).toHaveCount(0);
});

test("a link in the text keeps the language", async ({ page }) => {
  await page.goto("?view=lesson&lesson=bfs&lang=zh");
  await button(page, "展开全文").click();
  await page.getByRole("link", { name: "你来当一回 BFS" }).click();
  await expect(page.getByRole("heading", { name: "你来当 BFS" })).toBeVisible();
});

test("an embedded lesson works without storage", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await page.goto("?view=lesson&lesson=pitfall-borrowed-heuristic&embed=1&lang=en");
  await button(page, "A longer path").click();
  await expect(page.locator(".header")).toHaveCount(0);
  await skipToEnd(page);
  await expect(page.getByRole("article")).toContainText("You predicted 1 of 1");
  await page.getByRole("link", { name: "Contents" }).click();
  await expect(page.getByRole("heading", { name: "Lessons" })).toBeInViewport();
  await expect(page.getByRole("link", { name: "Borrowing" })).toContainText("1 of 1 predicted");
  await page.getByRole("link", { name: "Solvable or not?" }).click();
  await page.locator(".choice").first().click();
  await page.getByRole("link", { name: "Contents" }).click();
  await expect(page.getByRole("link", { name: "Solvable or not?" })).toContainText("of 1 faultless");
});

test("progress saved in version 1 is shown, and can be forgotten", async ({ page }) => {
  await page.goto("?view=lesson&lang=en");
  await page.evaluate((key) => localStorage.setItem(key, "lesson:bfs 1 2\n?\nexercise:astar 2 3\n"), KEY);
  await page.reload();
  await expect(page.getByRole("link", { name: "Breadth-first" })).toContainText("1 of 2 predicted");
  await expect(page.getByRole("link", { name: "Be A*" })).toHaveAttribute("href", /seed=4/);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Forget it").click();
  await expect(page.locator(".entry .badge")).toHaveCount(0);
  expect(await saved(page)).toBe("");
});

test("an unknown lesson is named, above the contents", async ({ page }) => {
  await page.goto("?view=lesson&lesson=<b>dijkstra&lang=en");
  await expect(page.getByRole("alert")).toContainText('"<b>dijkstra"');
  await expect(page.getByRole("link", { name: "The search tree" })).toBeVisible();
});
