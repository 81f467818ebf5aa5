// The maze's row in the table of puzzles.

import { MazeEditor } from "./editor.js";

/** @type {Puzzle<MazeModel>} */
export const maze = {
  first(ask) {
    const size = innerWidth < innerHeight ? "21x17" : "19x33";
    return ask("generate", { seed: 11, options: Object.entries({ size, style: "braided" }) });
  },

  async complete(model) {
    const { ground, cols, starts, goals } = model;
    if (starts.length > 0 && goals.length > 0) return [model];
    const open = ground.replaceAll("~", ".");
    const [first, last] = [open.indexOf("."), open.lastIndexOf(".")].map(
      (cell) => /** @type {Place} */ (cell < 0 ? [0, 0] : [Math.floor(cell / cols), cell % cols]),
    );
    const ends = {
      starts: starts.length > 0 ? starts : [first],
      goals: goals.length > 0 ? goals : [last],
    };
    return [{ ...model, ...ends }, "maze.placed"];
  },

  editor: (desk) => new MazeEditor(desk),
};
