// Makes replay pages with the built command, and says what they should show.

import assert from "node:assert/strict";

import { fewest, scratchFile, valueOf } from "../harness.js";

/** Runs `fewest PUZZLE explain OPTIONS` on `input`, for both its events and its page. */
export const explain = (puzzle, options, input = "") =>
  record([puzzle, "explain", ...options], input);

/** The same for `fewest sudoku hint`, whose events are its steps. */
export const hint = (options, input) => record(["sudoku", "hint", ...options], input);

function record(words, input) {
  const file = scratchFile("html");
  return { file, events: fewest([...words, "--html", file], input) };
}

export const stepOf = async (page) => Number(await valueOf(page, "#slider"));

export const slideTo = (page, step) =>
  page.$eval(
    "#slider",
    (slider, step) => {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
    },
    step,
  );

/** The queue, the tables, the sentence and the marked lines, as the page shows them. */
export function shownOn(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const colourOf = (row) => row.querySelector(".sample").classList[1];
    const cellsOf = (row) => [...row.cells].map((cell) => cell.textContent);
    return {
      length: Number(document.querySelector(".length").textContent),
      queue: all(".queue .chip span").map((chip) => chip.textContent),
      rows: all(".rows [data-name]").map((row) => [...cellsOf(row), colourOf(row)]),
      sentence: document.querySelector("#sentence").textContent,
      lines: all(".code [aria-current]").map((line) => line.textContent.trim()),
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
