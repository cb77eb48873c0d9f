// Exported decks in other programs. SEARCH_LAB_PYTHON names a Python that has python-pptx;
// LibreOffice and Poppler must then be on the path.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { download, openExport } from "./support/export.js";
import { root } from "./support/site.js";
import { expect, test } from "./support/test.js";

const python = process.env.SEARCH_LAB_PYTHON;
const run = (program, ...args) => execFileSync(program, args, { cwd: test.info().outputPath(), encoding: "utf8" });
const squeezed = (text) => text.replace(/\s/g, "");

/** The share of a page's middle that is not the colour of its corner. */
function inkShare({ data, width, height }) {
  const middle = data.subarray(4 * width * Math.round(0.15 * height), 4 * width * Math.round(0.8 * height));
  return middle.filter((value, index) => value !== data[index % 4]).length / middle.length;
}

for (const [query, count, lastSentence] of python ? [
  ["lang=en", 11, "BFS expanded 59 times as many nodes as A*."],
  ["lang=zh&theme=dark&view=step&start=283164705&goal=1238x4765&algos=astar&by=expansion", 6, "目标"],
] : []) {
  test(`python-pptx reads and LibreOffice renders the deck of ${query} @office`, async ({ page }) => {
    test.slow();
    await openExport(page, `?${query}`);
    const deck = await download(page, "PPTX");
    const { aspect, slides } = JSON.parse(run(python, path.join(root, "tests/support/read_deck.py"), deck));
    expect([aspect, slides.length]).toEqual([16 / 9, count]);
    expect(slides.at(-1).sentence).toContain(lastSentence);

    const profile = pathToFileURL(test.info().outputPath("profile"));
    run("soffice", `-env:UserInstallation=${profile}`, "--headless", "--convert-to", "pdf", deck);
    const pdf = deck.replace(/pptx$/, "pdf");
    const pages = run("pdftotext", "-raw", pdf, "-").split("\f").slice(0, -1);
    expect(pages.map(squeezed)).toEqual(slides.map(({ title, sentence }) => squeezed(title + sentence)));
    for (const [index, { alt, pixels }] of slides.entries()) {
      expect([alt.length > 20, pixels]).toEqual([true, 2400]);
      run("pdftoppm", "-png", "-r", "30", "-f", String(index + 1), "-singlefile", pdf, "page");
      expect(inkShare(PNG.sync.read(readFileSync(test.info().outputPath("page.png"))))).toBeGreaterThan(0.01);
    }
  });
}
