// What can be done to a maze.

import { DIGITS } from "#views/timeline.js";

/** The rows and columns to the cell beyond each side, in the order of the bits of `sides`. */
export const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

/** @param {Ground} maze */
export const rowsOf = ({ ground, cols }) => ground.length / cols;

/**
 * @param {Ground} maze
 * @param {number[]} place
 */
export const cellOf = ({ cols }, [row, col]) => row * cols + col;

/**
 * @param {Ground} maze
 * @param {number[]} place
 */
export const isWall = (maze, place) => maze.ground[cellOf(maze, place)] === "#";

/**
 * @param {Place} one
 * @param {Place | undefined} other
 */
export const isSame = (one, other) => one[0] === other?.[0] && one[1] === other[1];

/**
 * The cells after `from` on the way to `to`, each beside the last, so that a quick stroke has no gap.
 * @param {Place} from
 * @param {Place} to
 */
export function cellsBetween(from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.abs(down) + Math.abs(right);
  return Array.from({ length: steps }, (_, before) => {
    const rows = Math.round(((before + 1) * Math.abs(down)) / steps);
    const cols = before + 1 - rows;
    return /** @type {Place} */ ([
      from[0] + rows * Math.sign(down),
      from[1] + cols * Math.sign(right),
    ]);
  });
}

/**
 * Makes cells walls, or open cells of a cost. No wall goes on a start or a goal.
 * @param {MazeModel} maze
 * @param {Place[]} places
 * @param {number | "wall"} paint
 * @returns {MazeModel}
 */
export function painted(maze, places, paint) {
  const [mark, cost] = paint === "wall" ? ["#", 1] : [".", paint];
  const ends = new Set([...maze.starts, ...maze.goals].map((end) => cellOf(maze, end)));
  const cells = places
    .map((place) => cellOf(maze, place))
    .filter((cell) => maze.ground[cell] !== mark || (maze.costs?.[cell] ?? 1) !== cost)
    .filter((cell) => paint !== "wall" || !ends.has(cell));
  if (cells.length === 0) return maze;
  const costs = maze.costs?.slice() ?? (cost === 1 ? null : Array(maze.ground.length).fill(1));
  if (costs) cells.forEach((cell) => (costs[cell] = cost));
  const ground = cells.reduce((text, cell) => replaced(text, cell, mark), maze.ground);
  return { ...maze, ground, costs: costs?.some((each) => each !== 1) ? costs : null };
}

/**
 * Puts up or takes down the thin wall on one side of a cell.
 * @param {MazeModel} maze
 * @param {Place} place
 * @param {number} side
 * @returns {MazeModel}
 */
export function withThinWallToggled(maze, place, side) {
  const beyond = [place[0] + SIDES[side][0], place[1] + SIDES[side][1]];
  const isInside =
    beyond[0] >= 0 && beyond[0] < rowsOf(maze) && beyond[1] >= 0 && beyond[1] < maze.cols;
  if (!maze.sides || !isInside) return maze;
  const toggle = (/** @type {string} */ sides, /** @type {number[]} */ [cell, bit]) =>
    replaced(sides, cell, DIGITS[DIGITS.indexOf(sides[cell]) ^ (1 << bit)]);
  const bothFaces = [
    [cellOf(maze, place), side],
    [cellOf(maze, beyond), side ^ 1],
  ];
  return { ...maze, sides: bothFaces.reduce(toggle, maze.sides) };
}

/**
 * Moves one of the starts or goals, or with no index puts one in the place of them all.
 * @param {MazeModel} maze
 * @param {"starts" | "goals"} ends
 * @param {Place} place
 * @param {number} [index]
 * @returns {MazeModel}
 */
export function withEnd(maze, ends, place, index) {
  if (isWall(maze, place) || isSame(place, maze[ends][index ?? -1])) return maze;
  return { ...maze, [ends]: index === undefined ? [place] : maze[ends].with(index, place) };
}

/**
 * @param {MazeModel} maze
 * @returns {MazeModel}
 */
export function cleared(maze) {
  const blank = (/** @type {string} */ mark) => mark.repeat(maze.ground.length);
  return { ...maze, ground: blank("."), costs: null, sides: maze.sides && blank(DIGITS[0]) };
}

/**
 * @param {string} text
 * @param {number} at
 * @param {string} letter
 */
const replaced = (text, at, letter) => text.slice(0, at) + letter + text.slice(at + 1);
