// Makes pages with the built command and opens them in headless Chromium. See scripts/test-page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const { CHROMIUM, FEWEST } = process.env;
assert.ok(CHROMIUM && FEWEST, "set CHROMIUM and FEWEST, or run scripts/test page");

const folder = mkdtempSync(join(tmpdir(), "fewest-page-"));
let browser;
let pagesMade = 0;

before(async () => {
  const args = ["--disable-gpu", "--disable-quic"];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Runs `fewest PUZZLE explain OPTIONS` on `input`, for both its events and its page. */
export const explain = (puzzle, options, input = "") =>
  record([puzzle, "explain", ...options], input);

/** The same for `fewest sudoku hint`, whose events are its steps. */
export const hint = (options, input) => record(["sudoku", "hint", ...options], input);

function record(words, input) {
  const file = join(folder, `${++pagesMade}.html`);
  const run = spawnSync(FEWEST, [...words, "--json", "--html", file], {
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
    maxBuffer: Infinity,
  });
  assert.ok(run.status === 0 || run.status === 1, run.error ?? run.stderr);
  const lines = run.stdout.trim().split("\n");
  return { file, events: lines.map((line) => JSON.parse(line)) };
}

/** Opens a page for one test, which fails if the page throws, logs an error or fetches anything. */
export async function open(test, file, { hash = "", ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options });
  const address = pathToFileURL(file).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address + hash);
  return page;
}

export const stepOf = async (page) => Number(await page.inputValue("#slider"));

export const textsOf = (page, selector) => page.locator(selector).allTextContents();

/** The queue, the tables, the sentence and the marked lines, as the page shows them. */
export function shownOn(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const colourOf = (row) => row.querySelector(".sample").classList[1];
    const cellsOf = (row) => [...row.cells].map((cell) => cell.textContent);
    return {
      length: Number(document.querySelector("#length").textContent),
      queue: all("#queue .chip span").map((chip) => chip.textContent),
      rows: all("#rows [data-state]").map((row) => [...cellsOf(row), colourOf(row)]),
      sentence: document.querySelector("#sentence").textContent,
      lines: all("#code [aria-current]").map((line) => line.textContent.trim()),
    };
  });
}

/** A state of `--json` as the page writes it. */
export function nameOf(state) {
  if (!Array.isArray(state)) return state;
  const [row, col, breaks] = state;
  return breaks === undefined ? `(${row},${col})` : `(${row},${col};${breaks})`;
}

/** The queue and the tables after `events`, worked out with none of the page's code. */
export function expectedAfter(events) {
  const [queue, rows] = [[], new Map()];
  for (const { event, state, distance, previous, end } of events) {
    const name = nameOf(state);
    if (event === "enqueue") {
      queue[end === "front" ? "unshift" : "push"](name);
      rows.set(name, [name, `${distance}`, nameOf(previous) ?? "—", "grey"]);
    } else if (event === "dequeue" || event === "discard") {
      assert.equal(queue.shift(), name);
      rows.get(name)[3] = "black";
    }
  }
  return { queue, rows: [...rows.values()] };
}
