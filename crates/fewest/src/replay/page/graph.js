// A small graph laid out by layer, with its edges.

import { endTags, write } from "./marks.js";
import { placeNodes } from "./shelves.js";
import { NONE, pathTo, shortDistance } from "./timeline.js";

/** How far an edge bows at most, as a part of its length and in rem. */
const BOW = 0.45;
const DEEPEST_BOW = 7;
/** A cost stands off the middle of its edge, which is where edges tend to cross. */
const COST_PLACE = 0.44;

/**
 * @param {SearchRun} run
 * @param {GraphScene} scene
 * @param {number[][]} layers
 * @param {Frame} final
 * @param {Room} room
 * @returns {Layout}
 */
export function graphLayout(run, scene, layers, final, room) {
  const { bands, titles } = graphBands(run, layers, final);
  const { spots, height, boxes } = placeNodes(run.names, bands, room);
  const edges = distinctEdges(scene);
  const bend = edgeBender(scene, bands, spots, { ...room, height });
  const curveOf = (/** @type {number} */ from, /** @type {number} */ to) =>
    along(spots[from], bend(from, to), spots[to]);
  /** @type {NonNullable<Layout["link"]>} */
  const link = (context, from, to) => {
    const [{ x, y, height }, end] = [spots[from], spots[to]];
    context.moveTo(x, y);
    if (from === to) {
      context.bezierCurveTo(x - height, y - 1.4 * height, x + height, y - 1.4 * height, x, y);
    } else {
      context.quadraticCurveTo(bend(from, to).x, bend(from, to).y, end.x, end.y);
    }
  };
  const tagEnds = endTags(run, spots);
  return {
    height,
    spots,
    link,
    label: (state) => run.names[state],
    behind(brush, { previous }) {
      const { context, ink, rem } = brush;
      boxes.forEach(({ box: [x, y, width, height], title }, band) => {
        context.fillStyle = ink(band % 2 === 0 ? "band" : "panel");
        context.fillRect(x, y, width + 1, height + 1);
        write(brush, titles[band], title, 0.85 * rem, "soft");
      });
      for (const [from, to] of edges) {
        const isInTree = previous[to] === from || (!scene.directed && previous[from] === to);
        context.strokeStyle = context.fillStyle = ink(isInTree ? "text" : "faint");
        context.lineWidth = isInTree ? 2.5 : 1.5;
        context.beginPath();
        link(context, from, to);
        context.stroke();
        if (scene.directed && from !== to)
          drawArrow(context, curveOf(from, to), spots[to], spots[to].height / 2);
      }
    },
    above(brush, { reached, distance }) {
      for (const [from, to, cost] of run.method === "deque" || run.method === "heap" ? edges : []) {
        if (from !== to) drawNumber(brush, curveOf(from, to)(COST_PLACE), cost, "panel", "text");
      }
      for (const state of run.method === "heap" ? reached : []) {
        const { x, y, width, height } = spots[state];
        const [corner, text] = [
          { x: x + width / 2 - 4, y: y - height / 2 - 4 },
          shortDistance(run, distance[state]),
        ];
        drawNumber(brush, corner, text, "accent", "on-accent");
      }
      tagEnds(brush);
    },
  };
}

/**
 * A function that gives the point that an edge bends towards. An edge between neighbouring bands is
 * straight. Any other bows to the side with more room, and the two of a pair bow apart.
 * @param {GraphScene} scene
 * @param {number[][]} bands
 * @param {Spot[]} spots
 * @param {Room} room
 */
function edgeBender({ moves, directed }, bands, spots, { width, height, rem }) {
  const bandOf = new Map(bands.flatMap((states, band) => states.map((state) => [state, band])));
  const listed = new Set(moves?.map(([from, to]) => `${from},${to}`));
  return (/** @type {number} */ from, /** @type {number} */ to) => {
    const [a, b] = directed || from < to ? [spots[from], spots[to]] : [spots[to], spots[from]];
    const span = Math.abs(Number(bandOf.get(from)) - Number(bandOf.get(to)));
    const isPair = directed && listed.has(`${to},${from}`);
    const bow = span !== 1 ? BOW : isPair ? BOW / 2 : 0;
    const scale = Math.min(bow, (DEEPEST_BOW * rem) / Math.hypot(b.x - a.x, b.y - a.y));
    const [left, right] = [scale, -scale].map((side) => ({
      x: (a.x + b.x) / 2 + (b.y - a.y) * side,
      y: (a.y + b.y) / 2 - (b.x - a.x) * side,
    }));
    const clearance = (/** @type {{x: number, y: number}} */ point) => {
      const { x, y } = along(a, point, b)(0.5);
      const toNodes = spots.map((spot) => Math.hypot(spot.x - x, spot.y - y));
      return Math.min(...toNodes, 2 * Math.min(x, y, width - x, height - y));
    };
    return isPair || clearance(left) >= clearance(right) ? left : right;
  };
}

/**
 * Splits each layer by the free moves made within it, so that a chain of them is spread out too.
 * Other costs make no layers, so there a band is a number of moves along the cheapest paths.
 * The nodes that the search never meets come last, at no distance.
 * @param {SearchRun} run
 * @param {number[][]} layers
 * @param {Frame} final
 */
function graphBands({ names, method }, layers, final) {
  const { distance } = final;
  const isHeap = method === "heap";
  const bands = (isHeap ? [layers.flat()] : layers).flatMap((states, layer) => {
    /** @type {number[][]} */
    const byFreeMoves = [];
    for (const state of states) {
      const inLayer = pathTo(final, state).filter(
        (earlier) => isHeap || distance[earlier] === layer,
      );
      (byFreeMoves[inLayer.length - 1] ??= []).push(state);
    }
    return byFreeMoves;
  });
  const titles = bands.map(([state]) => (isHeap ? "" : `${distance[state]}`));
  const unmet = [...names.keys()].filter((state) => distance[state] === NONE);
  return { bands: unmet.length > 0 ? [...bands, unmet] : bands, titles: [...titles, "?"] };
}

/**
 * Each edge once, at its lowest cost.
 * @param {GraphScene} scene
 */
function distinctEdges({ moves, directed }) {
  const forward = (moves ?? []).filter(([from, to]) => directed || from <= to);
  const dearestFirst = forward.sort((one, other) => Number(other[2]) - Number(one[2]));
  return [...new Map(dearestFirst.map((edge) => [`${edge[0]},${edge[1]}`, edge])).values()];
}

/**
 * The points of a quadratic curve, from 0 at its start to 1 at its end.
 * @param {{x: number, y: number}[]} points
 */
function along(...[from, bend, to]) {
  return (/** @type {number} */ part) => {
    const mix = (/** @type {"x" | "y"} */ axis) =>
      (1 - part) ** 2 * from[axis] + 2 * part * (1 - part) * bend[axis] + part ** 2 * to[axis];
    return { x: mix("x"), y: mix("y") };
  };
}

/**
 * An arrowhead where `curve` meets the node at its end.
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof along>} curve
 * @param {Spot} node
 * @param {number} size
 */
function drawArrow(context, curve, node, size) {
  const STRIDE = 1 / 200;
  const isInside = (/** @type {{x: number, y: number}} */ { x, y }) =>
    Math.abs(x - node.x) < node.width / 2 + 1 && Math.abs(y - node.y) < node.height / 2 + 1;
  let part = 1;
  while (part > 0 && isInside(curve(part))) part -= STRIDE;
  const [tip, behind] = [curve(part), curve(part - STRIDE)];
  const angle = Math.atan2(behind.y - tip.y, behind.x - tip.x);
  context.beginPath();
  context.moveTo(tip.x, tip.y);
  for (const barb of [angle - 0.36, angle + 0.36]) {
    context.lineTo(tip.x + size * Math.cos(barb), tip.y + size * Math.sin(barb));
  }
  context.fill();
}

/**
 * A number on a patch of its own.
 * @param {Brush} brush
 * @param {Point} point
 * @param {string} text
 * @param {string} patch
 * @param {string} colour
 */
function drawNumber(brush, point, text, patch, colour) {
  const { context, ink, rem } = brush;
  const [width, height] = [(0.5 * text.length + 0.5) * rem, 1.05 * rem];
  context.beginPath();
  context.roundRect(point.x - width / 2, point.y - height / 2, width, height, height / 2);
  context.fillStyle = ink(patch);
  context.fill();
  write(brush, text, point, 0.8 * rem, colour);
}
