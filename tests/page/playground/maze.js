// Editing a maze, by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { test } from "node:test";

import { press, textOf, until } from "../harness.js";
import { answers, cellsOf, choose, drag, play } from "./actions.js";

const FIELD = "S...E\n.....\n.....\n";

test("a stroke of walls changes the answer, and is undone in one step", async (context) => {
  const page = await play(context, "maze", FIELD, "4 moves");
  const cell = await cellsOf(page, 3, 5);
  await drag(page, cell(0, 2), cell(1, 2));
  await answers(page, "8 moves");
  await page.mouse.click(...cell(2, 2));
  await answers(page, "No path");
  await page.click("#undo");
  await answers(page, "8 moves");
  await press(page, "Control+z");
  await answers(page, "4 moves");
  await page.click("#redo");
  await answers(page, "8 moves");
  await page.select("[name=breaks]", "1");
  await answers(page, "4 moves");
  assert.equal(await textOf(page, "#detail"), "1 wall broken");
});

test("the ends are dragged, and costs are painted", async (context) => {
  const page = await play(context, "maze", FIELD, "4 moves");
  const cell = await cellsOf(page, 3, 5);
  await drag(page, cell(0, 4), cell(2, 3));
  await answers(page, "5 moves");
  await choose(page, "cost");
  await drag(page, cell(0, 1), cell(2, 1));
  await answers(page, "Cost 9");
  await choose(page, "erase");
  await drag(page, cell(0, 1), cell(2, 1));
  await answers(page, "5 moves");
});

test("a path that is drawn is graded", async (context) => {
  const page = await play(context, "maze", FIELD, "4 moves");
  const cell = await cellsOf(page, 3, 5);
  await choose(page, "walk");
  await drag(page, cell(0, 0), cell(1, 0), cell(1, 4), cell(0, 4));
  await until(page, "#grade b", "Not the shortest:");
  await drag(page, cell(0, 0), cell(0, 4));
  await until(page, "#grade b", "Correct:");
});

test("a thin wall is taken down where it is pressed", async (context) => {
  const page = await play(
    context,
    "maze",
    "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n",
    "3 moves",
  );
  await page.mouse.click(...(await cellsOf(page, 2, 2))(0, 0.55));
  await answers(page, "1 move");
});

test("walls are drawn by keyboard, and by touch", async (context) => {
  const page = await play(context, "maze", FIELD, "4 moves", { isPhone: true });
  await page.focus("#editor canvas");
  for (const key of ["ArrowRight", " ", "Shift+ArrowDown"]) await press(page, key);
  await answers(page, "8 moves");
  await page.touchscreen.tap(...(await cellsOf(page, 3, 5))(2, 1));
  await answers(page, "No path");
});
