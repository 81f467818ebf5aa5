// The page of a Sudoku's hints shows the steps that the command gives.

import assert from "node:assert/strict";
import { test } from "node:test";

import { countOf, open, press, textOf, textsOf } from "../harness.js";
import { hint, slideTo, stepOf } from "./recording.js";

const CHAINS = "4.39....5....7..4.6..4..3...9...61.....2174....6.3..8.9.8....17..1...........89..";

test("each step shows its reason and its marks, and the last the solution", async (context) => {
  const { file, events: steps } = hint([], CHAINS);
  const page = await open(context, file);
  const count = (selector) => countOf(page, `#drawing ${selector}`);
  assert.ok(steps.some(({ chains }) => chains.length > 0));
  for (const [at, { place, eliminate, cells, chains, reason }] of [...steps.entries()].reverse()) {
    if (at > 0 && place.length > 0) continue;
    await slideTo(page, at + 1);
    assert.equal(await textOf(page, "#reason"), reason);
    const symbols = (marks) => marks.map(([, , symbol]) => symbol);
    assert.deepEqual(await textsOf(page, "#drawing text.placed"), symbols(place));
    assert.deepEqual(await textsOf(page, "#drawing text.struck"), symbols(eliminate));
    assert.equal(await count(".proving"), cells.length);
    assert.equal(await count(".arrow"), chains.flat().flatMap(({ from }) => from).length);
  }
  await press(page, "Shift+ArrowRight");
  assert.equal(await stepOf(page), steps.findIndex((step) => !/single/.test(step.technique)) + 1);
  await page.click("#steps li:nth-child(3) button");
  assert.equal(await stepOf(page), 3);
  await press(page, "End");
  assert.match(await textOf(page, "#sentence"), /^Solved in/);
  assert.deepEqual([await count(":is(.clue, .entry)"), await count(".candidate")], [81, 0]);
});

test("a wrong entry is marked, in Russian too", async (context) => {
  const page = await open(context, hint(["--lang", "ru"], "1134341221434321").file);
  assert.match(await textOf(page, "#sentence"), /цифра 1 в \(0,1\)\.$/);
  assert.equal(await countOf(page, "#drawing rect.struck"), 1);
});
