// Exported decks and tables in other programs. SEARCH_LAB_PYTHON names a Python that has python-pptx;
// LibreOffice and Poppler must then be on the path.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { download, openExport, rowsOf } from "./support/export.js";
import { root } from "./support/site.js";
import { expect, test } from "./support/test.js";

const python = process.env.SEARCH_LAB_PYTHON;
const run = (program, ...args) => execFileSync(program, args, { cwd: test.info().outputPath(), encoding: "utf8" });
const squeezed = (text) => text.replace(/\s/g, "");

/** Has LibreOffice open a file and save it in another format. */
function convert(file, format, ...options) {
  const profile = pathToFileURL(test.info().outputPath("profile"));
  run("soffice", `-env:UserInstallation=${profile}`, "--headless", ...options, "--convert-to", format, file);
  return file.replace(/\w+$/, format);
}

/** In the page: the cells of a flat OpenDocument sheet. A number is a number, and a date or a formula an object. */
function cellsOf(xml) {
  const read = (cell) => {
    const [type, formula] = ["office:value-type", "table:formula"].map((name) => cell.getAttribute(name));
    const text = cell.querySelector("p")?.textContent ?? "";
    if (type === "float" && !formula) return Number(cell.getAttribute("office:value"));
    return formula || (type ?? "string") !== "string" ? { type, formula, text } : text;
  };
  const repeated = (cell) => Array(Number(cell.getAttribute("table:number-columns-repeated") ?? 1)).fill(read(cell));
  const rows = new DOMParser().parseFromString(xml, "application/xml").querySelectorAll("table-row");
  return [...rows].map((row) => [...row.children].flatMap(repeated));
}

function meaningOf(text) {
  if (/^(true|false)$/.test(text)) return { type: "boolean", formula: null, text: text.toUpperCase() };
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** The share of a page's middle that is not the colour of its corner. */
function inkShare({ data, width, height }) {
  const middle = data.subarray(4 * width * Math.round(0.15 * height), 4 * width * Math.round(0.8 * height));
  return middle.filter((value, index) => value !== data[index % 4]).length / middle.length;
}

const STEPS = "view=step&by=expansion";
const FAR = "puzzle=twenty-four&start=1,2,3,4,5,6,7,8,9,10,11,12,0,14,15,16,17,13,18,20,21,22,23,19,24&algos=astar,idastar";
const upTo = (most) => Array.from({ length: most }, (_, index) => String(index + 1));

// `held` are texts that shapes of one slide hold, as a tile does its number.
for (const [query, held] of python ? [
  ["lang=en", upTo(8)],
  [`lang=zh&${FAR}`, upTo(24)],
  ["lang=en&theme=dark&puzzle=graph", ["start", "goal"]],
  ["lang=zh&puzzle=grid", []],
  ["lang=en&puzzle=jugs", []],
  ["lang=zh&theme=dark&puzzle=queens", []],
  [`lang=zh&theme=dark&${STEPS}&start=283164705&goal=1238x4765&algos=astar`, upTo(8)],
  [`lang=en&${STEPS}&${FAR}`, upTo(24)],
  [`lang=zh&${STEPS}&puzzle=graph&algos=astar`, ["起点", "目标"]],
  [`lang=zh&${STEPS}&puzzle=graph&algos=astar&panel=table`, []],
  ["lang=en&demo=solvability", upTo(8)],
  ["lang=zh&demo=magic-table", upTo(8)],
  ["lang=en&theme=dark&demo=magic-race", []],
] : []) {
  test(`the deck of ${query} is shapes and large text, which LibreOffice renders @office`, async ({ page }) => {
    test.slow();
    await openExport(page, `?${query}`);
    const deck = await download(page, "PPTX");
    expect(statSync(deck).size).toBeLessThan(4_000_000);
    const { aspect, slides } = JSON.parse(run(python, path.join(root, "tests/support/read_deck.py"), deck));
    expect(aspect).toBe(16 / 9);
    expect(slides.some((slide) => held.every((text) => slide.held.includes(text)))).toBe(true);

    const pdf = convert(deck, "pdf");
    const pages = run("pdftotext", "-raw", pdf, "-").split("\f").slice(0, -1).map(squeezed);
    expect(pages).toHaveLength(slides.length);
    for (const [index, { alt, kinds, ids, texts, leastPoints, offSlide }] of slides.entries()) {
      expect(leastPoints).toBeGreaterThanOrEqual(12);
      expect([offSlide, new Set(ids).size, alt.length > 5]).toEqual([[], ids.length, true]);
      expect(kinds.filter((kind) => kind === "GROUP" || kind === "TABLE")).not.toEqual([]);
      expect(texts.filter((text) => !pages[index].includes(squeezed(text)))).toEqual([]);
      run("pdftoppm", "-png", "-r", "30", "-f", String(index + 1), "-singlefile", pdf, "page");
      expect(inkShare(PNG.sync.read(readFileSync(test.info().outputPath("page.png"))))).toBeGreaterThan(0.01);
    }
  });
}

for (const [query, cell] of python ? [
  ["lang=zh&at=end", 21971],
  ["lang=zh&view=step&start=023184765&goal=1238x4765&algos=astar&by=expansion", "[023184765]"],
  ["lang=en&view=step&puzzle=triangle&input=1,2-3&algos=recursion&by=expansion", 1],
  ["lang=en&view=workshop&tab=experiment&define=mine=max(manhattan,misplaced)&algos=bfs,astar:mine&depths=4&samples=3", "mine=max(manhattan,misplaced)"],
] : []) {
  test(`LibreOffice reads every cell of the table of ${query} as it was meant @office`, async ({ page }) => {
    if (query.includes("experiment")) {
      await page.goto(`?${query}`);
      await expect(page.locator('.workshop [aria-busy="false"]')).toBeVisible();
    } else await openExport(page, `?${query}`);
    const meant = (await rowsOf(page)).map((row) => row.map(meaningOf));
    // Commas, quotes and UTF-8. With no dialog to ask in, LibreOffice 7.4 ignores the byte-order mark.
    const sheet = convert(await download(page, "CSV"), "fods", "--infilter=CSV:44,34,76");
    const cells = await page.evaluate(cellsOf, readFileSync(sheet, "utf8"));
    expect(cells).toEqual(meant);
    expect(cells.flat()).toContain(cell);
  });
}
