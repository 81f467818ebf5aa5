// A maze as it is edited: tinted by distance, with its shortest path and the user's own.

import { channelsOf, drawGround, drawRulers, drawThinWalls } from "#views/ground.js";
import { brushOn, ring, roomOf, write } from "#views/marks.js";
import { say } from "../language.js";
import { rowsOf } from "./edits.js";

/** In rem: the largest side of a cell, the smallest that shows its distance, and the rulers' room. */
const [LARGEST_CELL, NUMBERED_CELL, RULERS] = [5.5, 1.6, 1.5];
const TINTS = 64;

/**
 * @typedef {object} Overlay
 * @property {(number | null)[]} distances By cell.
 * @property {Place[]} path
 * @property {boolean} isShort Whether the path only comes as near to the goal as it can.
 * @property {number} spread How far the wave has come, from 0 to 1.
 * @property {Place[]} own
 * @property {Place | undefined} cursor
 */

/**
 * Draws a maze, and returns where it is.
 * @param {HTMLCanvasElement} canvas
 * @param {MazeModel} maze
 * @param {Overlay} overlay
 */
export function drawMaze(canvas, maze, { distances, path, isShort, spread, own, cursor }) {
  const [{ width, height, rem }, rows, { cols }] = [roomOf(canvas), rowsOf(maze), maze];
  const gap = Math.round(RULERS * rem);
  const fitting = Math.min((width - gap - 4) / cols, (height - gap) / rows, LARGEST_CELL * rem);
  const side = fitting > 4 ? Math.floor(fitting) : fitting;
  const corner = { x: Math.round((width + gap - 4 - cols * side) / 2), y: gap };
  const brush = brushOn(canvas, width, Math.ceil(rows * side + gap + 6), say);
  const spotOf = (/** @type {number[]} */ [row, col]) => ({
    x: corner.x + (col + 0.5) * side,
    y: corner.y + (row + 0.5) * side,
    width: side - 6,
    height: side - 6,
  });

  const farthest = distances.reduce((/** @type {number} */ most, it) => Math.max(most, it ?? 0), 1);
  const reached = (/** @type {number} */ cell) =>
    (distances[cell] ?? Infinity) <= spread * farthest;
  const tints = tintsOn(brush);
  const tint = (/** @type {number} */ cell) =>
    reached(cell) ? tints[Math.round((TINTS * Number(distances[cell])) / farthest)] : undefined;
  drawGround(brush, maze, corner, side, tint);
  drawRulers(brush, [rows, cols], corner, side);
  drawThinWalls(brush, maze, corner, side);
  if (spread === 1) drawLine(brush, path.map(spotOf), isShort ? "bad" : "path", side, isShort);
  if (side >= NUMBERED_CELL * rem && !maze.costs && distances.every((it) => Number(it) % 1 === 0)) {
    const onPath = new Set(spread === 1 && !isShort ? path.map(String) : []);
    distances.forEach((distance, cell) => {
      const place = [Math.floor(cell / cols), cell % cols];
      if (!reached(cell) || onPath.has(`${place}`)) return;
      write(brush, `${distance}`, { ...spotOf(place), width: side }, 0.4 * side, "on-white");
    });
  }
  drawLine(brush, own.map(spotOf), "current", 0.7 * side, false);
  maze.starts.forEach((place) => drawEnd(brush, spotOf(place), "start", side));
  maze.goals.forEach((place) => drawEnd(brush, spotOf(place), "goal", side));
  if (cursor) ring(brush, spotOf(cursor), "current", false);
  return { corner, side };
}

/**
 * The colours from the nearest cell to the farthest.
 * @param {Brush} brush
 */
function tintsOn(brush) {
  const [near, far] = ["near", "far"].map((name) => channelsOf(brush, name));
  return Array.from({ length: TINTS + 1 }, (_, at) =>
    near.map((channel, which) => channel + ((far[which] - channel) * at) / TINTS),
  );
}

/**
 * @param {Brush} brush
 * @param {Point[]} points
 * @param {string} colour
 * @param {number} side
 * @param {boolean} isDashed
 */
function drawLine({ context, ink }, points, colour, side, isDashed) {
  const lineWidth = Math.max(3, side / 3.5);
  context.save();
  context.beginPath();
  points.forEach(({ x, y }) => context.lineTo(x, y));
  Object.assign(context, { strokeStyle: ink(colour), lineWidth, lineCap: "round" });
  context.setLineDash(isDashed ? [0, 2 * lineWidth] : []);
  context.stroke();
  context.restore();
}

/**
 * The radius of a start or a goal, which is large enough to be grabbed among tiny cells.
 * @param {number} side
 */
export const endRadius = (side) => Math.max(8, 0.4 * side);

/**
 * @param {Brush} brush
 * @param {Point} centre
 * @param {"start" | "goal"} end
 * @param {number} side
 */
function drawEnd(brush, { x, y }, end, side) {
  const [{ context, ink }, radius] = [brush, endRadius(side)];
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: ink(end), strokeStyle: ink("on-tag"), lineWidth: 1.5 });
  context.fill();
  context.stroke();
  write(brush, say(`tag.${end}`), { x, y }, 1.3 * radius, "on-tag");
}
