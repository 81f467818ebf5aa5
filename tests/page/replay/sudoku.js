// The page of a Sudoku check shows the sets and masks that the events give.

import assert from "node:assert/strict";
import { test } from "node:test";

import { countOf, open, press, textOf, textsOf } from "../harness.js";
import { explain, slideTo } from "./recording.js";

test("each cell lights its units and shows its sets, up to the clash", async (context) => {
  const board = ["1..23.", ".4..5.", "..6..1", "2.6...", "......", ".....3"].join("");
  const { file, events } = explain("sudoku", [], board);
  const page = await open(context, file);
  const visits = events.filter(({ event }) => event === "visit");
  assert.equal(visits.length, 9);
  for (const [at, { cell, symbol, box, seen, masks }] of [...visits.entries()].reverse()) {
    await slideTo(page, 3 * at + 1);
    const formula = `(${cell[0]} // 2) * 2 + ${cell[1]} // 3 = ${box}`;
    const sentence = `Cell (${cell}) holds ${symbol}. Its box is ${formula}.`;
    assert.equal(await textOf(page, "#sentence"), sentence);
    assert.equal((await textsOf(page, ".bit")).join(""), masks.join(""));
    const sets = seen.map((set) => `{${set.join(", ")}}`);
    assert.deepEqual(await textsOf(page, ".set"), sets);
    assert.deepEqual(await textsOf(page, "#board .current"), [symbol]);
    assert.equal(await countOf(page, "#board .lit"), 6 + 5 + 2);
    assert.equal(await countOf(page, "#board .checked"), at);
  }
  await press(page, "End");
  assert.deepEqual(await textsOf(page, "#board .clash"), ["6", "6"]);
  await press(page, "ArrowLeft");
  assert.match(await textOf(page, "#sentence"), /^6 is already in column 2: 100000 & 100000/);
});

test("an empty board is valid", async (context) => {
  const page = await open(context, explain("sudoku", [], ".".repeat(16)).file);
  await press(page, "ArrowRight");
  assert.match(await textOf(page, "#sentence"), /^Valid/);
  assert.deepEqual(await textsOf(page, ".code [aria-current]"), ["return true"]);
});
