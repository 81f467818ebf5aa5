// Pasting, dropping and choosing an input.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { countOf, fewest, textOf, textsOf, until } from "../harness.js";
import { answers, paste, play } from "./actions.js";

test("an error is shown at its place, and goes when that is mended", async (context) => {
  const page = await play(context, "lock");
  await page.type("#pasted", 'target = "0202"\ndeadends = ["021"]');
  await until(page, "#reading mark", '"021"');
  await page.click("#reading .link");
  await page.keyboard.type('"0202"');
  await answers(page, "No path");
  assert.equal(await textOf(page, "#reading"), "");
});

test("a question's choices are buttons, and hold for that input only", async (context) => {
  const page = await play(context, "graph", "5 3\n1 2\n2 3\n2 4\n");
  await until(page, ".choice", /sizes.*an edge/);
  await page.click(".choice:last-of-type");
  await until(page, ".node span", /^(\d ?){5}$/);
  assert.equal(await countOf(page, ".edges g"), 4);
  await paste(page, "digraph { x -> y }");
  await until(page, ".node span", "x y");
});

test("another kind of puzzle is offered", async (context) => {
  const page = await play(context, "maze", 'deadends = ["8888"], target = "0009"');
  await (await page.waitForSelector("#reading [value=lock]")).click();
  await answers(page, "1 move");
  assert.equal(await textOf(page, "#puzzles [aria-pressed=true]"), "Lock");
});

test("a maze that marks no ends gets some, and says so", async (context) => {
  const page = await play(context, "maze", "#####\n#...#\n#####\n", "2 moves");
  assert.match(await textOf(page, "#reading"), /lacks a start or a goal/);
});

test("words that may name an end are asked about, and no end stands in", async (context) => {
  const page = await play(context, "maze", "SE\n", "1 move");
  for (const rows of ["0 0 0\n0 0 0\n", "...\n...\n"]) {
    await paste(page, "SE\n");
    await until(page, "#reading", "");
    await paste(page, `Begin at 1,2\n${rows}`);
    await until(page, "#reading .fault", /Begin at 1,2/);
    assert.equal(await textOf(page, "#headline"), "1 move");
  }
});

test("one of several cases is chosen", async (context) => {
  const page = await play(context, "maze", "SE\n\nS.E\n", "1 move");
  await page.select("[name=case]", "1");
  await answers(page, "2 moves");
});

test("a dropped picture is a maze, wherever it is dropped", async (context) => {
  const file = "samples/maze/garden.png";
  const page = await play(context, "lock");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([new Uint8Array(bytes)], "garden.png", { type: "image/png" }),
      );
      document.body.dispatchEvent(
        Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }),
      );
    },
    [...readFileSync(file)],
  );
  await answers(page, `${fewest(["maze", "solve", file])[0].distance} moves`);
});

test("each sample lock that is chosen as a file has the command's answer", async (context) => {
  const page = await play(context, "lock");
  const files = readdirSync("samples/lock");
  assert.ok(files.length > 2);
  for (const name of files) {
    await page.click("[name='lock.start']");
    await page.click("[name='lock.block']");
    await answers(page, "No path");
    await (await page.$("#file")).uploadFile(`samples/lock/${name}`);
    const [{ path }] = fewest(["lock", "solve", `samples/lock/${name}`]);
    await until(page, ".step", path.join(" "));
    assert.deepEqual(await textsOf(page, "#dropped"), [name]);
  }
});
