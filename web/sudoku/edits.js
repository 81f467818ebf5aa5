// What can be done to a Sudoku.

import { positionAfter } from "#views/lesson.js";

/**
 * The clues and the player's entries.
 * @param {BoardModel} board
 */
export const cellsOf = ({ clues, entries }) => clues.map((clue, cell) => clue || entries[cell]);

/**
 * The board with other clues, and none of the player's work.
 * @param {BoardModel} board
 * @returns {BoardModel}
 */
export function unplayed(board, clues = board.clues) {
  return {
    ...board,
    clues,
    entries: clues.map(() => 0),
    marks: board.candidates ?? clues.map(() => []),
  };
}

/**
 * Writes a value in a cell as an entry, a pencil mark or a clue, or takes it out if it is there.
 * The value 0 wipes the cell. Only the tool for clues changes a clue.
 * @param {BoardModel} board
 * @param {string} tool
 * @param {number} cell
 * @param {number} value
 * @returns {BoardModel}
 */
export function written(board, tool, cell, value) {
  const { clues, entries, marks } = board;
  const toggled = (/** @type {number[]} */ values) =>
    values.with(cell, values[cell] === value ? 0 : value);
  if (tool === "clue")
    return {
      ...board,
      clues: toggled(clues),
      entries: entries.with(cell, 0),
      marks: marks.with(cell, []),
    };
  if (clues[cell] || (value === 0 && !entries[cell] && marks[cell].length === 0)) return board;
  if (tool === "digit" || value === 0)
    return { ...board, entries: toggled(entries), marks: marks.with(cell, []) };
  const others = marks[cell].filter((mark) => mark !== value);
  const own = others.length < marks[cell].length ? others : [...others, value];
  return { ...board, entries: entries.with(cell, 0), marks: marks.with(cell, own) };
}

/**
 * The board after a hint's step. A cell keeps pencil marks if it had some or the step strikes one.
 * @param {BoardModel} board
 * @param {LessonRun} run
 * @returns {BoardModel}
 */
export function followed(board, run) {
  const { cells, candidates } = positionAfter(run, run.steps);
  const struck = new Set(
    run.steps[0].eliminate.map(([row, col]) => row * run.symbols.length + col),
  );
  return {
    ...board,
    entries: cells.map((value, cell) => (board.clues[cell] ? 0 : value)),
    marks: board.marks.map((own, cell) =>
      own.length > 0 || struck.has(cell) ? [...candidates[cell]] : [],
    ),
  };
}

/**
 * The board with a solution, as `solve` writes it, in its blanks.
 * @param {BoardModel} board
 * @param {string} solution
 * @returns {BoardModel}
 */
export function solved(board, solution) {
  const words = solution.trim().split(/[\s,]+/);
  const symbols = words.length === board.clues.length ? words : [...words.join("")];
  const entries = board.clues.map((clue, cell) =>
    clue ? 0 : board.symbols.indexOf(symbols[cell]) + 1,
  );
  return { ...board, entries, marks: entries.map(() => []) };
}

/**
 * The board as an answer to grade.
 * @param {BoardModel} board
 */
export function spelt(board) {
  const [{ symbols }, cells] = [board, cellsOf(board)];
  const rows = symbols.map((_, row) =>
    cells.slice(row * symbols.length, (row + 1) * symbols.length),
  );
  return rows
    .map((values) => values.map((value) => symbols[value - 1] ?? ".").join(" "))
    .join("\n");
}
