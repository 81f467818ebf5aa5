// A maze with its wave. Under a budget of breaks it is drawn once for each number of broken walls.

import { DETAILED_CELL, drawGround, drawRulers, drawThinWalls } from "./ground.js";
import { segment, tag, write } from "./marks.js";
import { END, GREY, NONE, shortDistance } from "./timeline.js";

/** The largest side of a cell, in rem. */
const LARGEST_CELL = 6;
/** Browsers draw nothing on a canvas much taller than this many pixels. */
const LONGEST_FIGURE = 4000;

/**
 * The row, the column and any broken walls in a state's name.
 * @param {string} name
 */
export const placeOf = (name) => (name.match(/\d+/g) ?? []).map(Number);

/**
 * @param {Say} say
 * @param {string} from
 * @param {string} to
 */
export function describeMove(say, from, to) {
  const [old, now] = [from, to].map(placeOf);
  return say(`move.${now[0] - old[0]},${now[1] - old[1]}`);
}

/**
 * The names of the legend's entries for what the maze has.
 * @param {MazeScene} scene
 */
export function mazeLegend({ ground, costs, sides, shortcut }) {
  const has = {
    blocked: ground.includes("#"),
    "thin-wall": sides !== null,
    water: ground.includes("~"),
    dear: costs?.some((cost) => cost > 1) ?? false,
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
  const goals = corners.flatMap((_, floor) =>
    (run.goals ?? []).map((goal) => [...placeOf(goal), floor]),
  );
  return {
    height: Math.ceil(floors / abreast) * tall,
    spots,
    hasGround: true,
    label: (state, frame) => shortDistance(run, frame.distance[state]),
    spotOf: (name) => spotOf(placeOf(name)),
    nameAt(x, y) {
      for (const [breaks, corner] of corners.entries()) {
        const [row, col] = [y - corner.y, x - corner.x].map((offset) => Math.floor(offset / side));
        if (row < 0 || col < 0 || row >= rows || col >= cols) continue;
        return run.obstacle === "budget" && run.method !== "deque"
          ? `(${row},${col};${breaks})`
          : `(${row},${col})`;
      }
    },
    behind(brush, frame) {
      corners.forEach((corner, breaks) => {
        drawGround(brush, scene, corner, side);
        if (floors === 1) return drawRulers(brush, [rows, cols], corner, side);
        const title = { x: corner.x + (wide - gap) / 2, y: corner.y - 0.6 * room.rem, width: wide };
        write(brush, brush.say("page.floor", { breaks }), title, 0.8 * room.rem, "soft");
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
