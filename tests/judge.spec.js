import { readFile } from "node:fs/promises";
import { test, expect, expectLane } from "./support/test.js";

const input = (page) => page.getByRole("textbox", { name: /^(Sample input|Input)$/ });
const output = (page) => page.getByRole("region", { name: /^(Sample output|Output)$/ });
const mine = (page) => page.getByRole("textbox", { name: "Check your output" });
const verdict = (page) => page.locator(".judge-verdict");
const exactly = (locator, text) => expect.poll(() => locator.textContent()).toBe(text);
const file = (text) => ({ name: "case.in", mimeType: "text/plain", buffer: Buffer.from(text) });

test("each problem opens on its sample, answered", async ({ page }) => {
  await page.goto("?view=judge&lang=en");
  const lastLines = {
    "HDU 1043": "ullddrurdllurdruldr",
    "HDU 3567": "urrulldr",
    "POJ 1077": "ullddrurdllurdruldr",
    P1379: "4",
    USACO: "BCABCCB",
    "HDU 1430": "AC",
    P2730: "BCABCCB",
    "HDU 4021": "Y",
    "HDU 1241": "2",
    "HDU 1010": "YES",
    "HDU 1016": "1 6 7 4 3 8 5 2",
    "HDU 1560": "8",
    "HDU 2553": "10",
    "POJ 1163": "30",
    "NYOJ 1249": "1",
  };
  for (const [code, line] of Object.entries(lastLines)) {
    await page.getByRole("link", { name: code }).click();
    await expect(page.getByRole("heading", { name: code })).toBeVisible();
    await expect(output(page)).toHaveText(new RegExp(`(^|\n)${line}\n+$`));
  }
});

test("bad input names the case and line, and is kept", async ({ page }) => {
  await page.goto("?view=judge&problem=hdu1241&lang=en");
  const text = "1 1\n@\n1 3\n<b>\n";
  await input(page).fill(text);
  await expect(page.getByRole("alert")).toContainText('Case 2, line 4: "<" cannot stand in a row');
  await expect(page.getByRole("alert").locator("code")).toHaveText("<b>");
  await expect(input(page)).toHaveValue(text);
  await page.getByRole("button", { name: "中文" }).click();
  await expect(page.getByRole("alert")).toContainText("第 2 组，第 4 行");
  await page.goto("?view=judge&problem=hdu1&lang=en");
  await expect(page.getByRole("alert")).toContainText('no problem called "hdu1"');
});

test("any right output is accepted, and a link restores the check", async ({ page }) => {
  await page.goto("?view=judge&problem=hdu1043&lang=en");
  await input(page).fill("1234567x8\n243156780");
  await mine(page).fill("r\nluuldrdr");
  await expect(verdict(page)).toContainText("Accepted: 2 cases");
  await exactly(output(page), "r\nululdrrd\n");
  const inLink = (text) => `b64.${Buffer.from(text).toString("base64url")}`;
  await expect(page).toHaveURL(RegExp(`input=${inLink("1234567x8\n243156780")}&output=${inLink("r\nluuldrdr")}&`));
  const accepted = page.url();
  await mine(page).fill("r\nluuldrrr");
  await expect(verdict(page)).toContainText("Case 2, output line 2: move 8 leaves the board");
  // Going to the address in the bar is a reload, which keeps the latest text.
  await expect(page).not.toHaveURL(accepted);
  await page.goto(accepted);
  await expect(verdict(page)).toContainText("Accepted: 2 cases");
});

test("the address keeps a draft when its problem is chosen again, and an emptied input", async ({ page }) => {
  await page.goto("?view=judge&problem=hdu2553&input=5&lang=en");
  await page.getByRole("link", { name: "HDU 2553" }).click();
  await mine(page).fill("10");
  await expect(page).toHaveURL(/&input=5&output=10&/);
  await input(page).clear();
  await expect(page).toHaveURL(/&input=&/);
  await page.reload();
  await expect(input(page)).toHaveValue("");
});

test("a case opens in its race, and Back returns to the input", async ({ page }) => {
  await page.goto("?view=judge&problem=hdu1430&lang=en");
  const text = "12345678 87654321\n".repeat(500) + "12345678 26845731\n";
  await input(page).fill(text);
  await page.getByRole("textbox", { name: "First case shown" }).fill("501");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Case 501: Race" }).click();
  await page.getByRole("button", { name: "Skip to the end" }).click();
  await expectLane(page, "bfs", { length: 7, expanded: 154 });
  await page.goBack();
  await expect(input(page)).toHaveValue(text);
});

test("100,000 pasted cases are answered, and never enter the field", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("?view=judge&problem=hdu1430&lang=en");
  await page.evaluate(() => navigator.clipboard.writeText("12345678\n82754631\n".repeat(1e5)));
  await input(page).press("ControlOrMeta+a");
  await input(page).press("ControlOrMeta+v");
  await expect(page.getByText("100,000 cases.")).toBeVisible({ timeout: 30_000 });
  expect((await input(page).inputValue()).length).toBeLessThan(30_000);
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("AC\n".repeat(1e5));
});

test("a huge output shows its start and is saved whole", async ({ page }) => {
  await page.goto("?view=judge&problem=hdu1016&input=18&lang=en");
  await expect(page.getByText("770,146 lines")).toBeVisible({ timeout: 30_000 });
  expect((await output(page).textContent()).length).toBeLessThan(30_000);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  expect((await readFile(await (await saving).path())).length).toBe(34_656_489);
  await input(page).fill("18 18");
  await expect(page.getByRole("alert")).toContainText("limit of 48 MiB", { timeout: 30_000 });
});

test("a file of solid oil is one deposit, and a file past the limit is refused", async ({
  page,
}) => {
  await page.goto("?view=judge&problem=hdu1241&lang=en");
  const chooser = page.locator('input[type="file"]').first();
  await chooser.setInputFiles(file(`100 100\r\n${("@".repeat(100) + "\r\n").repeat(100)}0 0`));
  await exactly(output(page), "1\n");
  await chooser.setInputFiles(file(" ".repeat((16 << 20) + 1)));
  await expect(page.getByRole("alert")).toContainText("limit of 16 MiB");
  await exactly(output(page), "1\n");
});

test("a phone in Chinese chooses from a list and never scrolls sideways", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("?view=judge&lang=zh&theme=dark");
  await page.getByRole("combobox", { name: "题目" }).selectOption("HDU 4021 井字形 24 格");
  await expect(page.getByText("Y 表示无法到达")).toBeVisible();
  await expect(page.getByRole("link", { name: "第 2 组：奇偶性" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("an answer one move too long leads to the lesson on its likely cause", async ({ page }) => {
  await page.goto("?view=judge&problem=hdu1430&lang=en");
  await input(page).fill("12345678\n85724136\n");
  await mine(page).fill("BBCBCBBCBA");
  await expect(verdict(page).locator(".alert")).toBeInViewport({ ratio: 1 });
  await verdict(page).getByRole("link", { name: "change sides within a layer" }).click();
  await expect(page.getByRole("heading", { name: "Changing sides after every node" })).toBeVisible();

  await page.getByRole("link", { name: "Judge" }).click();
  await page.getByRole("link", { name: "HDU 1430" }).click();
  await input(page).fill("12345678\n26845731\n");
  await mine(page).fill("BCBCCBA");
  await verdict(page).getByRole("link", { name: "alphabetically first" }).click();
  await expect(page.getByRole("heading", { name: "The magic board" })).toBeVisible();
});
