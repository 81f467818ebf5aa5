// The ground of a maze: its cells, their costs, its thin walls and its rulers.

import { segment, write } from "./marks.js";
import { DIGITS } from "./timeline.js";

/** The smallest side of a cell, in pixels, that has room for detail. */
export const DETAILED_CELL = 12;
/** Each thin wall as two corners of its cell, in the order of the bits of `sides`. */
const SIDE_CORNERS = [
  [1, 0, 1, 1],
  [0, 0, 0, 1],
  [0, 1, 1, 1],
  [0, 0, 1, 0],
];

/**
 * The red, green and blue of an ink.
 * @param {Brush} brush
 * @param {string} name
 */
export function channelsOf({ context, ink }, name) {
  // The canvas gives any opaque colour back as #rrggbb.
  context.fillStyle = ink(name);
  const value = parseInt(`${context.fillStyle}`.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/**
 * Draws the cells as one picture with a pixel for each, which is quick at any size.
 * @param {Brush} brush
 * @param {Ground} maze
 * @param {Point} corner
 * @param {number} side
 * @param {(cell: number) => number[] | undefined} [tint] The colour of an open cell, if it has one.
 */
export function drawGround(brush, { ground, cols, costs }, corner, side, tint) {
  const { context, ink } = brush;
  const [white, water, wall, dear] = ["white", "water", "wall", "dear"].map((name) =>
    channelsOf(brush, name),
  );
  const rows = ground.length / cols;
  const dearest = Math.log((costs ?? []).reduce((most, cost) => Math.max(most, cost), 9));
  const pixels = new ImageData(cols, rows);
  for (let cell = 0; cell < ground.length; cell++) {
    const isWall = ground[cell] === "#";
    const base = isWall ? wall : ground[cell] === "~" ? water : (tint?.(cell) ?? white);
    const cost = isWall || !costs ? 1 : costs[cell];
    const share = cost > 1 ? 0.2 + (0.65 * Math.log(cost)) / dearest : 0;
    for (let at = 0; at < 3; at++)
      pixels.data[4 * cell + at] = base[at] + share * (dear[at] - base[at]);
    pixels.data[4 * cell + 3] = 255;
  }
  const picture = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
  picture.getContext("2d")?.putImageData(pixels, 0, 0);
  const [width, height] = [cols * side, rows * side];
  context.fillStyle = ink("seam");
  context.fillRect(corner.x - 1, corner.y - 1, width + 2, height + 2);
  context.imageSmoothingEnabled = side < 1;
  context.drawImage(picture, corner.x, corner.y, width, height);
  if (side < DETAILED_CELL) return;
  for (let col = 1; col < cols; col++)
    context.fillRect(corner.x + col * side - 1, corner.y, 1, height);
  for (let row = 1; row < rows; row++)
    context.fillRect(corner.x, corner.y + row * side - 1, width, 1);
  const bricks = new Path2D();
  for (let cell = 0; cell < ground.length; cell++) {
    const [x, y] = [corner.x + (cell % cols) * side, corner.y + Math.floor(cell / cols) * side];
    if (ground[cell] === "#") hatch(bricks, x, y, side - 1);
    else if (costs && costs[cell] !== 1) {
      const middle = { x: x + side / 2, y: y + side / 2, width: side };
      write(brush, `${costs[cell]}`, middle, Math.min(0.55 * side, 1.2 * brush.rem), "on-white");
    }
  }
  Object.assign(context, { strokeStyle: ink("hatch"), lineWidth: 1 });
  context.stroke(bricks);
}

/**
 * Adds slanting lines across a square to `lines`.
 * @param {Path2D} lines
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function hatch(lines, x, y, side) {
  for (const part of [side / 3, (2 * side) / 3, side]) {
    lines.moveTo(x + part, y);
    lines.lineTo(x, y + part);
    lines.moveTo(x + side, y + side - part);
    lines.lineTo(x + side - part, y + side);
  }
}

/**
 * @param {Brush} brush
 * @param {Ground} maze
 * @param {Point} corner
 * @param {number} side
 */
export function drawThinWalls({ context, ink }, { sides, cols }, corner, side) {
  context.beginPath();
  [...(sides ?? "")].forEach((digit, cell) => {
    const at = (/** @type {number} */ right, /** @type {number} */ down) => ({
      x: corner.x + ((cell % cols) + right) * side,
      y: corner.y + (Math.floor(cell / cols) + down) * side,
    });
    SIDE_CORNERS.forEach(([x1, y1, x2, y2], bit) => {
      if (DIGITS.indexOf(digit) & (1 << bit)) segment(context, at(x1, y1), at(x2, y2));
    });
  });
  Object.assign(context, { strokeStyle: ink("thin-wall"), lineWidth: Math.max(1, side / 10) });
  context.lineCap = "square";
  context.stroke();
  context.lineCap = "butt";
}

/**
 * The numbers of the rows and columns, as many as there is room for.
 * @param {Brush} brush
 * @param {number[]} size
 * @param {Point} corner
 * @param {number} side
 */
export function drawRulers(brush, [rows, cols], { x, y }, side) {
  const { rem } = brush;
  const every =
    [1, 5, 10, 50].find((cells) => cells * side >= (cols > 100 ? 2 : 1.2) * rem) ?? Infinity;
  for (let at = 0; at < Math.max(rows, cols); at += every) {
    const [offset, size] = [(at + 0.5) * side, 0.72 * rem];
    if (at < cols) write(brush, `${at}`, { x: x + offset, y: y - 0.6 * rem }, size, "soft");
    if (at < rows) write(brush, `${at}`, { x: x - 0.75 * rem, y: y + offset }, size, "soft");
  }
}
