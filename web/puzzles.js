// The table of puzzles.

import { graph } from "./graph/puzzle.js";
import { lock } from "./lock/editor.js";
import { maze } from "./maze/puzzle.js";
import { sudoku } from "./sudoku/editor.js";

/** @type {Record<Kind, Puzzle<any>>} */
export const PUZZLES = { maze, lock, graph, sudoku };

export const KINDS = /** @type {Kind[]} */ (Object.keys(PUZZLES));
