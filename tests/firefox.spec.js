// The main flows in the system's Firefox. Playwright drives only its own build of Firefox, so
// Puppeteer does it, over WebDriver BiDi.

import path from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { test } from "@playwright/test";
import { root, serve, serveSite, siteFolder } from "./support/site.js";
import { expect } from "./support/test.js";

test.skip(!process.env.FIREFOX, "`cargo xtask` found no Firefox");

let browser, site, page, errors;

test.beforeAll(async () => {
  site = await serveSite();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
});

test.afterAll(async () => {
  await browser?.close();
  site.close();
});

test.beforeEach(async () => {
  page = await browser.newPage();
  errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
});

test.afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

const press = (name, within = page) =>
  within.locator(`::-p-xpath((//button[not(@disabled)] | //a)[@aria-label="${name}" or normalize-space()="${name}"])`).click();
const dataOf = (algo, within = page) =>
  within.evaluate((algo) => ({ ...document.querySelector(`[data-lane="${algo}"]`)?.dataset }), algo);
const expectLane = (algo, data, within) => expect.poll(() => dataOf(algo, within)).toMatchObject(data);
const expectText = (text) => expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(text);

test("it opens racing, and races on another puzzle", async () => {
  await page.goto(site.url);
  await expect.poll(async () => Number((await dataOf("bfs")).expanded)).toBeGreaterThan(1);
  await press("Skip to the end");
  await expectLane("bfs", { status: "solved", expanded: "21971", length: "19" });
  await press("Magic board");
  await expectLane("bfs", { status: "running" });
  await press("Skip to the end");
  await expectLane("bfs", { status: "solved", expanded: "154" });
});

test("it steps by keyboard", async () => {
  await page.goto(`${site.url}?view=step&algos=astar&by=expansion&at=2`);
  await expectLane("astar", { expanded: "2" });
  await page.keyboard.press("ArrowRight");
  await expectLane("astar", { expanded: "3" });
});

test("the race and the step view keep their moments, through Back and a reload", async () => {
  await page.goto(`${site.url}?start=8672543x1&at=3128`);
  await expectLane("bfs", { expanded: "3128" });
  await press("Step");
  await press("Expansion");
  await expectLane("bfs", { expanded: "3128" });
  await press("Step forward");
  await expectLane("bfs", { expanded: "3129" });
  await press("Race");
  await expectLane("astar", { expanded: "3128" });
  await page.evaluate(() => history.back());
  await expectLane("bfs", { expanded: "3129" });
  // The page writes to its history as it leaves, which Puppeteer takes for the end of the reload.
  const loaded = new Promise((resolve) => page.once("load", resolve));
  await page.reload();
  await loaded;
  await expectLane("bfs", { expanded: "3129" });
  await press("Race");
  await expectLane("astar", { expanded: "3128" });
});

test("it shares a scene, and changes language", async () => {
  await page.goto(`${site.url}?at=end`);
  await press("Share");
  await press("Copy link");
  await expectText("Copied");
  await press("Close");
  await press("中文");
  await expectText("搜索实验室");
  await press("English");
});

test("the one file races from disk, in a worker", async () => {
  await page.goto(`${pathToFileURL(path.join(siteFolder, "search-lab.html"))}?at=end`);
  await expectLane("dbfs", { status: "solved", expanded: "621" });
  expect(await page.evaluate("searchLab.isOnMainThread()")).toBe(false);
});

test("the example deck plays its race, and keeps the clicker", async () => {
  const server = await serve({ "/dist/": siteFolder, "/": root });
  await page.goto(`${server.origin}/examples/reveal/#/1`);
  const frame = await page.waitForFrame((frame) => frame.url().includes("23415x768"));
  await press("Skip to the end", frame);
  await expectLane("astar", { expanded: "374" }, frame);
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate("Reveal.getIndices().h")).toBe(2);
  server.close();
});
