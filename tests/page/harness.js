// Runs the built command, and opens pages in a headless browser. See scripts/test-page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

const { BROWSER, FEWEST, PLAYGROUND } = process.env;
assert.ok(
  BROWSER && FEWEST && PLAYGROUND,
  "set BROWSER, FEWEST and PLAYGROUND, or run scripts/test page",
);

export const DESKTOP = { width: 1400, height: 900 };
export const PHONE = { width: 375, height: 700 };
export const STILL = "prefers-reduced-motion: reduce";

const folder = mkdtempSync(join(tmpdir(), "fewest-page-"));
let browser;
let filesMade = 0;

before(async () => {
  const isFirefox = /firefox/i.test(BROWSER);
  // Chromium has no sandbox for root, as in a container, and opens only our own pages here.
  const own = isFirefox ? { browser: "firefox" } : { args: ["--disable-gpu", "--no-sandbox"] };
  browser = await puppeteer.launch({ executablePath: BROWSER, timeout: 120_000, ...own });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

export const scratchFile = (ending) => join(folder, `${++filesMade}.${ending}`);

/** The objects that `fewest WORDS --json` prints. */
export function fewest(words, input = "") {
  const env = { ...process.env, LC_ALL: "C" };
  const run = spawnSync(FEWEST, [...words, "--json"], {
    input,
    env,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  assert.ok(run.status === 0 || run.status === 1, run.error ?? run.stderr);
  return run.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * Opens a page for one test, which fails if the page throws, logs an error or fetches anything.
 * The system has the preferences that `media` lists, and no others.
 */
export async function open(test, file, { hash = "", isPhone = false, media = [] } = {}) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(isPhone ? PHONE : DESKTOP);
  // Firefox cannot be told a preference for one page.
  await page.evaluateOnNewDocument((media) => {
    const real = window.matchMedia.bind(window);
    window.matchMedia = (query) => real(media.includes(query.slice(1, -1)) ? "all" : "not all");
    Object.defineProperty(navigator, "language", { value: "en-GB" });
  }, media);
  await page.goto(pathToFileURL(file).href + hash);
  return page;
}

// Each finds and reads in one call, since between two a redrawing may replace the element.
export const textsOf = (page, selector) =>
  page.evaluate((it) => [...document.querySelectorAll(it)].map((it) => it.textContent), selector);
export const boxOf = (page, selector) =>
  page.evaluate((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector);
export const textOf = async (page, selector) => (await textsOf(page, selector))[0];
export const countOf = async (page, selector) => (await textsOf(page, selector)).length;

export const valueOf = (page, selector) => page.$eval(selector, (it) => it.value);
export const attributeOf = (page, selector, name) =>
  page.$eval(selector, (it, name) => it.getAttribute(name), name);

/** Presses a key, such as `End` or `Shift+ArrowLeft`. */
export async function press(page, chord) {
  const [key, modifier] = chord.split("+").reverse();
  if (modifier) await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  if (modifier) await page.keyboard.up(modifier);
}

/** Waits until the elements' texts, with spaces between, are `expected` or match it. */
export async function until(page, selector, expected) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const text = (await textsOf(page, selector)).join(" ");
    if (expected instanceof RegExp ? expected.test(text) : text === expected) return;
    assert.ok(Date.now() < deadline, `${selector} has "${text}", not ${expected}`);
    await new Promise((wake) => setTimeout(wake, 20));
  }
}

/** Nothing runs off the side, and every control has a name. */
export async function assertFitsPhone(page) {
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
  const nameless = await page.$$eval("button, input, select, textarea, [role=img]", (all) =>
    all
      .filter((it) => it.checkVisibility() && !it.ariaLabel && !it.labels?.length)
      .filter((it) => !(it.matches("button") && /[\p{L}\d]/u.test(it.textContent)))
      .map((it) => it.outerHTML),
  );
  assert.deepEqual(nameless, []);
}

/** The English words that are shown or spoken, but for names and keys. */
export async function englishOn(page) {
  const text = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label]")];
    return [document.title, document.body.innerText, ...labels.map((it) => it.ariaLabel)].join(" ");
  });
  const kept = /^(fewest|English|Shift|Home|End|Ctrl|Enter|Delete|Backspace|mod)$/;
  return [...new Set(text.match(/[A-Za-z]{3,}/g))].filter((word) => !kept.test(word));
}
