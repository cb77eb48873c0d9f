// A course page on another origin, to put frames in.

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { serve } from "./site.js";
import { test as base } from "./test.js";

/** `await host("<iframe …>")` opens such a page. What its frames post collects in `window.heard`. */
export const test = base.extend({
  host: async ({ page }, use, info) => {
    const folder = info.outputPath("host");
    mkdirSync(folder, { recursive: true });
    const server = await serve({ "/": folder });
    await use(async (body) => {
      const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
        <script>heard = []; onmessage = (event) => heard.push(event.data)</script>`;
      writeFileSync(path.join(folder, "index.html"), head + body);
      await page.goto(server.origin);
    });
    server.close();
  },
});

export const iframe = (url, attributes = 'width="800" height="450"') =>
  `<iframe src="${url}" style="border: 0" ${attributes}></iframe>`;

/** Posts to the page's first frame. */
export const post = (page, ...messages) =>
  page.evaluate((messages) => messages.forEach((message) => frames[0].postMessage(message, "*")), messages);

/** The messages of one type that the host has heard. */
export const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter((message) => message?.type === `search-lab:${type}`), type);
