// A small graph laid out by layer: in columns where there is room, and else in rows.

import { endTags, write } from "./figure.js";

const LONGEST_LABEL = 12;
/** How far an edge that is not between neighbouring layers bows, as a part of its length. */
const BOW = 0.3;

/**
 * @param {SearchRun} run
 * @param {GraphScene} scene
 * @param {number[][]} layers
 * @param {Room} room
 * @returns {Layout}
 */
export function graphLayout(run, scene, layers, room) {
  const met = new Set(layers.flat());
  const unmet = [...run.names.keys()].filter((state) => !met.has(state));
  const bands = unmet.length > 0 ? [...layers, unmet] : layers;
  const { spots, height, boxes } = placeNodes(run.names, bands, room);
  const edges = distinctEdges(scene);
  const bandOf = new Map(bands.flatMap((states, band) => states.map((state) => [state, band])));
  const listed = new Set(edges.map(([from, to]) => `${from},${to}`));

  /** The point that an edge bends towards. */
  const bend = (/** @type {number} */ from, /** @type {number} */ to) => {
    const [one, other] = scene.directed || from < to ? [from, to] : [to, from];
    const [a, b] = [spots[one], spots[other]];
    const span = Math.abs(Number(bandOf.get(from)) - Number(bandOf.get(to)));
    const isTwoWay = scene.directed && listed.has(`${to},${from}`);
    const bow = span !== 1 ? BOW : isTwoWay ? BOW / 2 : 0;
    const scale = Math.min(bow, (4 * room.rem) / Math.hypot(b.x - a.x, b.y - a.y));
    return { x: (a.x + b.x) / 2 + (b.y - a.y) * scale, y: (a.y + b.y) / 2 - (b.x - a.x) * scale };
  };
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
  return {
    height,
    spots,
    link,
    label: (state) => run.names[state],
    above: endTags(run, spots),
    behind(brush, { previous }) {
      const { context, ink, rem } = brush;
      boxes.forEach(({ box: [x, y, width, height], title }, band) => {
        context.fillStyle = ink("band");
        if (band % 2 === 0) context.fillRect(x, y, width, height);
        write(brush, band < layers.length ? `${band}` : "?", title, 0.85 * rem, "soft");
      });
      for (const [from, to, cost] of edges) {
        const isInTree = previous[to] === from || (!scene.directed && previous[from] === to);
        context.strokeStyle = context.fillStyle = ink(isInTree ? "text" : "faint");
        context.lineWidth = isInTree ? 2.5 : 1.25;
        context.beginPath();
        link(context, from, to);
        context.stroke();
        if (from === to) continue;
        const curve = along(spots[from], bend(from, to), spots[to]);
        if (scene.directed) drawArrow(context, curve, spots[to], 0.7 * rem);
        if (run.zeroOne) drawCost(brush, curve(0.5), cost);
      }
    },
  };
}

/**
 * Each edge once, at its lowest cost.
 * @param {GraphScene} scene
 */
function distinctEdges({ moves, directed }) {
  const forward = (moves ?? []).filter(([from, to]) => directed || from <= to);
  const dearestFirst = forward.sort((one, other) => other[2] - one[2]);
  return [...new Map(dearestFirst.map((edge) => [`${edge[0]},${edge[1]}`, edge])).values()];
}

/**
 * @param {string[]} names
 * @param {number[][]} bands
 * @param {Room} room
 */
function placeNodes(names, bands, { width, height: tallest, rem }) {
  const letters = names.map((name) => Math.min([...name].length, LONGEST_LABEL));
  const widths = letters.map((count) => Math.max(2.1, 0.68 * count + 0.9) * rem);
  const fullest = Math.max(...bands.map((states) => states.length));
  const inColumns = bands.length * (Math.max(...widths) + 1.5 * rem) <= width;
  const header = 1.6 * rem;
  const roomy = Math.min(tallest, (fullest * 7 + 4) * rem);
  const height = inColumns
    ? Math.max(roomy, header + fullest * 2.4 * rem)
    : bands.length * 4.2 * rem;
  const thickness = (inColumns ? width : height) / bands.length;
  /** @type {Spot[]} */
  const spots = [];
  const boxes = bands.map((states, band) => {
    const middle = (band + 0.5) * thickness;
    const share = ((inColumns ? height : width) - header) / states.length;
    states.forEach((state, at) => {
      const offset = header + (at + 0.5) * share;
      const [x, y] = inColumns ? [middle, offset] : [offset, middle];
      const fitted = inColumns ? widths[state] : Math.min(widths[state], 0.9 * share);
      spots[state] = { x, y, width: fitted, height: Math.min(2 * rem, fitted) };
    });
    return inColumns
      ? { box: [band * thickness, 0, thickness, height], title: { x: middle, y: header / 2 } }
      : { box: [0, band * thickness, width, thickness], title: { x: header / 2, y: middle } };
  });
  return { spots, height, boxes };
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
  for (const barb of [angle - 0.4, angle + 0.4]) {
    context.lineTo(tip.x + size * Math.cos(barb), tip.y + size * Math.sin(barb));
  }
  context.fill();
}

/**
 * @param {Brush} brush
 * @param {{x: number, y: number}} point
 * @param {number} cost
 */
function drawCost(brush, point, cost) {
  const { context, ink, rem } = brush;
  context.beginPath();
  context.arc(point.x, point.y, 0.6 * rem, 0, 2 * Math.PI);
  context.fillStyle = ink("panel");
  context.fill();
  write(brush, `${cost}`, point, 0.9 * rem, "text");
}
