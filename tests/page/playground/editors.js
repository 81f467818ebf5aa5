// Editing a lock, a graph and a Sudoku.

import assert from "node:assert/strict";
import { test } from "node:test";

import { boxOf, countOf, fewest, press, textOf, textsOf, until, valueOf } from "../harness.js";
import { answers, choose, drag, play } from "./actions.js";

const node = (name) => `.node[title="${name}"]`;

test("a lock's deadends are toggled on its path, in its list and on its wheels", async (context) => {
  const page = await play(context, "lock", 'deadends = [], target = "02"', "2 moves");
  await page.click(".step[value='01']");
  await answers(page, "4 moves");
  await page.click(".dead[value='01']");
  await answers(page, "2 moves");
  await page.click(".wheel .back");
  assert.equal(await valueOf(page, "[name=code]"), "90");
  await page.click("[name='lock.target']");
  await answers(page, "1 move");
  await page.click("[name='lock.block']");
  await answers(page, "No path");
  assert.equal(await textOf(page, "#detail"), "The goal itself is blocked.");
});

test("a graph gains and loses nodes and edges", async (context) => {
  const page = await play(context, "graph", "a b\nb c\nc d\n", "3 moves");
  const { x, y } = await boxOf(page, ".sheet");
  await page.mouse.click(x + 300, y + 60);
  await page.waitForSelector(node("A"));
  const middle = async (name) => {
    const { x, y, width, height } = await boxOf(page, node(name));
    return [x + width / 2, y + height / 2];
  };
  await drag(page, await middle("a"), await middle("A"));
  await page.mouse.click(...(await middle("A")));
  await page.mouse.click(...(await middle("d")));
  await answers(page, "2 moves");
  await choose(page, "erase");
  await page.mouse.click(...(await middle("A")));
  await answers(page, "3 moves");
  await page.focus(node("b"));
  await press(page, "Delete");
  await answers(page, "No path");
  await page.type(".names [name=from]", "a");
  await page.type(".names [name=to]", "c");
  await page.click("[name='graph.link']");
  await until(page, "p.route", "a → c → d");
});

test("a graph keeps its pasted weights until they are wanted", async (context) => {
  const page = await play(context, "graph", "a,b,weight\nx,y,0.1\ny,z,0.2\nx,z,5\n", "1 move");
  await page.click("#tools [name=weighted]");
  await answers(page, "Cost 0.3");
});

test("names that look like HTML stay text, in the editor, the grade and the replay", async (context) => {
  const names = ["</script><img src=x onerror=alert(1)>", "<b>{state}</b>&amp;"];
  const page = await play(context, "graph", JSON.stringify({ [names[0]]: [names[1]] }), "1 move");
  assert.deepEqual(await textsOf(page, ".node span"), names);
  await page.type("#attempt", `${JSON.stringify(names.toReversed())}\n`);
  await until(page, "#grade", /<b>|<img/);
  await page.click("#modes [value=replay]");
  await page.waitForSelector("#last");
  await page.click("#last");
  assert.deepEqual(await textsOf(page, ".rows th"), names);
  assert.equal(await countOf(page, "img"), 0);
});

test("a Sudoku takes digits and pencil marks, and hints lead to its solution", async (context) => {
  const board = "1..4.41.2..3.32.";
  const page = await play(context, "sudoku", board);
  await until(page, "#editor .clue", [...board.replaceAll(".", "")].join(" "));
  await press(page, "4");
  await answers(page, "A rule is broken");
  await press(page, "Backspace");
  await press(page, "Shift+Digit3");
  await until(page, "#editor .candidate", "3");
  await page.click("[name='sudoku.hint']");
  await until(page, ".hint", /leaving 2 out of the pencil marks of \(0,1\)/);
  await press(page, "Backspace");
  for (let filled = 1; filled <= 8; filled++) {
    await page.click("[name='sudoku.hint']");
    await (await page.waitForSelector("[name='sudoku.follow']")).click();
    await until(page, "#editor .entry", RegExp(`^(\\d ?){${filled}}$`));
  }
  await answers(page, "Solved");
  const [{ solution }] = fewest(["sudoku", "solve"], board);
  assert.equal((await textsOf(page, "#editor :is(.clue, .entry)")).join(""), solution);
  await page.click("#grading [type=submit]");
  await until(page, "#grade b", "Correct:");
});

test("a large board is solved with its own symbols", async (context) => {
  const options = ["--seed", "1", "--size", "16", "--level", "singles"];
  const [{ puzzle, answer }] = fewest(["sudoku", "generate", ...options]);
  const page = await play(context, "sudoku", puzzle);
  await until(page, ".pad button", /16/);
  await page.click("[name='sudoku.solve']");
  await answers(page, "Solved");
  assert.equal((await textsOf(page, "#editor :is(.clue, .entry)")).join(" "), answer);
});
