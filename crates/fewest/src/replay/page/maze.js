// A maze with its wave. Under a budget of breaks it is drawn once for each number of broken walls.

import { segment, tag, write } from "./marks.js";
import { say } from "./phrases.js";
import { DIGITS, END, GREY, NONE } from "./timeline.js";

/** The largest side of a cell, in rem, and the smallest in pixels that has room for detail. */
const LARGEST_CELL = 6;
const DETAILED_CELL = 12;
/** Browsers draw nothing on a canvas much taller than this many pixels. */
const LONGEST_FIGURE = 4000;
const GROUND_INKS = { ".": "white", "~": "water", "#": "wall" };
/** Each thin wall as two corners of its cell, in the order of the bits of `sides`. */
const SIDE_CORNERS = [
  [1, 0, 1, 1],
  [0, 0, 0, 1],
  [0, 1, 1, 1],
  [0, 0, 1, 0],
];

/**
 * The row, the column and any broken walls in a state's name.
 * @param {string} name
 */
const placeOf = (name) => (name.match(/\d+/g) ?? []).map(Number);

/**
 * @param {string} from
 * @param {string} to
 */
export function describeMove(from, to) {
  const [old, now] = [from, to].map(placeOf);
  return say(`move.${now[0] - old[0]},${now[1] - old[1]}`);
}

/**
 * The names of the legend's entries for what the maze has.
 * @param {MazeScene} scene
 */
export function mazeLegend({ ground, sides, shortcut }) {
  const has = {
    blocked: ground.includes("#"),
    "thin-wall": sides !== null,
    water: ground.includes("~"),
    shortcut: shortcut !== null,
  };
  return Object.entries(has).flatMap(([name, isThere]) => (isThere ? [name] : []));
}

/**
 * The number of floors side by side that gives the largest cells.
 * @param {number} rows
 * @param {MazeScene} scene
 * @param {Room} room
 * @param {number} gap
 */
function fitFloors(rows, { cols, floors }, { width, height, rem }, gap) {
  let best = { side: 0, abreast: 1 };
  for (let abreast = 1; abreast <= floors; abreast++) {
    const wide = (width / abreast - gap) / cols;
    const tall = (height / Math.ceil(floors / abreast) - gap) / rows;
    // A tall maze makes the page longer rather than its cells too small to see.
    const least = Math.min(2, LONGEST_FIGURE / (rows * floors));
    const side = Math.min(wide, Math.max(tall, least), LARGEST_CELL * rem);
    if (side >= best.side) best = { side: side > 2 ? Math.floor(side) : side, abreast };
  }
  return best;
}

/**
 * @param {SearchRun} run
 * @param {MazeScene} scene
 * @param {Room} room
 * @returns {Layout}
 */
export function mazeLayout(run, scene, room) {
  const { cols, floors } = scene;
  const rows = scene.ground.length / cols;
  const gap = Math.round(1.7 * room.rem);
  const { side, abreast } = fitFloors(rows, scene, room, gap);
  const [wide, tall] = [cols * side + gap, rows * side + gap];
  const corners = Array.from({ length: floors }, (_, floor) => ({
    x: Math.round((room.width - abreast * wide) / 2) + (floor % abreast) * wide + gap - 4,
    y: Math.floor(floor / abreast) * tall + gap - 4,
  }));
  const size = side < DETAILED_CELL ? side : Math.round(0.7 * side);
  const spotOf = (/** @type {number[]} */ [row, col, breaks = 0]) => {
    const { x, y } = corners[Math.min(breaks, floors - 1)];
    return { x: x + (col + 0.5) * side, y: y + (row + 0.5) * side, width: size, height: size };
  };
  const spots = run.names.map((name) => spotOf(placeOf(name)));
  const goals = corners.flatMap((_, floor) => run.goals.map((goal) => [...placeOf(goal), floor]));
  return {
    height: Math.ceil(floors / abreast) * tall,
    spots,
    hasGround: true,
    label: (state, frame) => `${frame.distance[state]}`,
    behind(brush, frame) {
      corners.forEach((corner, breaks) => {
        drawGround(brush, scene, corner, side);
        if (floors === 1) return drawRulers(brush, [rows, cols], corner, side);
        const title = { x: corner.x + (wide - gap) / 2, y: corner.y - 0.6 * room.rem, width: wide };
        write(brush, say("page.floor", { breaks }), title, 0.8 * room.rem, "soft");
      });
      if (side >= DETAILED_CELL) drawTree(brush, frame, spots, side);
    },
    above(brush, frame) {
      if (side < DETAILED_CELL) drawWave(brush, frame, spots, side);
      corners.forEach((corner) => drawThinWalls(brush, scene, corner, side));
      if (frame.moment.action === END) drawShortcut(brush, (scene.shortcut ?? []).map(spotOf));
      run.starts.forEach((start) => tag(brush, spotOf(placeOf(start)), "start"));
      goals.forEach((goal) => tag(brush, spotOf(goal), "goal"));
    },
  };
}

/**
 * @param {Brush} brush
 * @param {MazeScene} scene
 * @param {{x: number, y: number}} corner
 * @param {number} side
 */
function drawGround({ context, ink }, { ground, cols }, corner, side) {
  const seam = side < DETAILED_CELL ? 0 : 1;
  const bricks = new Path2D();
  context.fillStyle = ink("seam");
  const [width, height] = [cols * side, (ground.length / cols) * side];
  context.fillRect(corner.x - 1, corner.y - 1, width + 2 - seam, height + 2 - seam);
  context.fillStyle = ink("white");
  if (!seam) context.fillRect(corner.x, corner.y, width, height);
  for (const [kind, colour] of Object.entries(GROUND_INKS)) {
    if (colour === "white" && !seam) continue;
    context.fillStyle = ink(colour);
    for (let cell = ground.indexOf(kind); cell >= 0; cell = ground.indexOf(kind, cell + 1)) {
      const x = corner.x + (cell % cols) * side;
      const y = corner.y + Math.floor(cell / cols) * side;
      context.fillRect(x, y, side - seam, side - seam);
      if (colour === "wall" && seam) hatch(bricks, x, y, side);
    }
  }
  context.strokeStyle = ink("hatch");
  context.lineWidth = 1;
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
 * @param {MazeScene} scene
 * @param {{x: number, y: number}} corner
 * @param {number} side
 */
function drawThinWalls({ context, ink }, { sides, cols }, corner, side) {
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
 * @param {{x: number, y: number}} corner
 * @param {number} side
 */
function drawRulers(brush, [rows, cols], { x, y }, side) {
  const { rem } = brush;
  const every =
    [1, 5, 10, 50].find((cells) => cells * side >= (cols > 100 ? 2 : 1.2) * rem) ?? Infinity;
  for (let at = 0; at < Math.max(rows, cols); at += every) {
    const [offset, size] = [(at + 0.5) * side, 0.72 * rem];
    if (at < cols) write(brush, `${at}`, { x: x + offset, y: y - 0.6 * rem }, size, "soft");
    if (at < rows) write(brush, `${at}`, { x: x - 0.75 * rem, y: y + offset }, size, "soft");
  }
}

/**
 * The queue as outlined beads, so that the wave stands out where the cells are tiny.
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {Spot[]} spots
 * @param {number} side
 */
function drawWave({ context, ink }, { queue, colour }, spots, side) {
  const radius = Math.max(2.5, 0.6 * side);
  context.beginPath();
  for (const { state } of queue.filter(({ state }) => colour[state] === GREY)) {
    context.moveTo(spots[state].x + radius, spots[state].y);
    context.arc(spots[state].x, spots[state].y, radius, 0, 2 * Math.PI);
  }
  Object.assign(context, { fillStyle: ink("grey"), strokeStyle: ink("grey-edge"), lineWidth: 1 });
  context.fill();
  context.stroke();
}

/**
 * The `previous` table, as a link from each cell to the one that it was reached from.
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {Spot[]} spots
 * @param {number} side
 */
function drawTree({ context, ink }, { reached, previous }, spots, side) {
  context.beginPath();
  for (const state of reached.filter((state) => previous[state] !== NONE)) {
    const [from, to] = [spots[previous[state]], spots[state]];
    // Links between floors would cross the whole picture.
    if (Math.hypot(to.x - from.x, to.y - from.y) < 1.5 * side) segment(context, from, to);
  }
  context.strokeStyle = ink("on-white");
  context.lineWidth = Math.max(1.5, side / 16);
  context.stroke();
}

/**
 * The path of `solve` as a dashed line, where the search's own is longer.
 * @param {Brush} brush
 * @param {Spot[]} spots
 */
function drawShortcut({ context, ink }, spots) {
  context.beginPath();
  // It runs beside the states, clear of their labels and of the other path.
  for (const { x, y, width, height } of spots) context.lineTo(x + 0.6 * width, y + 0.6 * height);
  Object.assign(context, { strokeStyle: ink("goal"), lineWidth: 4 });
  context.setLineDash([6, 4]);
  context.stroke();
  context.setLineDash([]);
}
