// A graph as it is edited: a button for each node, over a drawing of the edges.

import { classes, make, remSize, shape } from "#views/dom.js";
import { clamp, refill } from "../controls.js";
import { say } from "../language.js";
import { joins } from "./edits.js";

/** In rem: how far the nodes' centres keep from the rim, and parallel edges from each other. */
const [MARGIN, BOW] = [2, 2.2];

/**
 * @typedef {object} Overlay
 * @property {string[]} path
 * @property {Map<string, number | null>} distances
 * @property {string[]} own
 * @property {number} held The node that an edge is being drawn from, or -1.
 * @property {Point | undefined} pointer Where that edge ends for now.
 */

export class GraphView {
  lines = shape("svg", { class: "edges", "aria-hidden": "true" });
  buttons = make("div", "nodes");
  root = make("div", "sheet canvas", this.lines, this.buttons);
  /** @type {Spot[]} */
  spots = [];

  /** The room for the nodes' centres. The longer side of the drawing stands upright on a phone. */
  get frame() {
    const [{ clientWidth, clientHeight }, margin] = [this.root, MARGIN * remSize()];
    const [width, height] = [clientWidth - 2 * margin, clientHeight - 2 * margin];
    return { margin, width, height, isUpright: width < height };
  }

  /**
   * @param {Point} point
   * @returns {[number, number]}
   */
  placeOf({ x, y }) {
    const { margin, width, height, isUpright } = this.frame;
    const [right, down] = [(x - margin) / width, (y - margin) / height].map((part) =>
      Number(clamp(part, 0, 1).toFixed(3)),
    );
    return isUpright ? [down, right] : [right, down];
  }

  /**
   * @param {GraphModel} graph
   * @param {Overlay} overlay
   */
  draw(graph, overlay) {
    this.root.hidden = graph.places === null;
    if (!graph.places) return;
    const { margin, width, height, isUpright } = this.frame;
    const fresh = graph.nodes.map((_, node) => nodeButton(graph, node, overlay));
    fresh.forEach((button, node) => this.spots[node] && moveTo(button, this.spots[node]));
    const buttons = refill(this.buttons, fresh);
    const sizes = buttons.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
    this.spots = graph.places.map((place, node) => {
      const [[right, down], [wide, tall]] = [isUpright ? place.toReversed() : place, sizes[node]];
      const x = clamp(margin + right * width, (wide + margin) / 2, width + (3 * margin - wide) / 2);
      return { x, y: margin + down * height, width: wide, height: tall };
    });
    const { spots } = this;
    spots.forEach((spot, node) => moveTo(buttons[node], spot));
    const [from, to] = [spots[overlay.held], overlay.pointer];
    const band =
      from && to
        ? [shape("path", { class: "band", d: `M${from.x} ${from.y}L${to.x} ${to.y}` })]
        : [];
    this.lines.replaceChildren(...drawEdges(graph, spots, overlay), ...band);
  }
}

/**
 * @param {HTMLElement} button
 * @param {Point} point
 */
function moveTo({ style }, { x, y }) {
  Object.assign(style, { left: `${x}px`, top: `${y}px` });
}

/**
 * @param {GraphModel} graph
 * @param {number} node
 * @param {Overlay} overlay
 */
function nodeButton({ nodes, starts, goals }, node, { path, distances, own, held }) {
  const name = nodes[node];
  const [isStart, isGoal, distance] = [
    starts.includes(name),
    goals.includes(name),
    distances.get(name),
  ];
  const style = classes({
    node: true,
    "on-path": path.includes(name),
    "is-own": own.includes(name),
    "is-held": node === held,
    "is-cut-off": distance === null,
  });
  const element = Object.assign(make("button", style, make("span", "", name)), {
    type: "button",
    title: name,
  });
  if (isStart) element.append(make("i", "sample start", say("tag.start")));
  if (isGoal) element.append(make("i", "sample goal", say("tag.goal")));
  if (typeof distance === "number") element.append(make("small", "", `${distance}`));
  element.dataset.node = `${node}`;
  return element;
}

/**
 * The edges that a path takes: between each two nodes, the lightest.
 * @param {GraphModel} graph
 * @param {string[]} path
 */
function edgesOf(graph, path) {
  const nodes = path.map((name) => graph.nodes.indexOf(name));
  return nodes.slice(1).map((to, at) => {
    const ways = graph.edges.filter((edge) => joins(graph, edge, nodes[at], to));
    return ways.sort((one, other) => Number(one[2]) - Number(other[2]))[0];
  });
}

/**
 * @param {GraphModel} graph
 * @param {Spot[]} spots
 * @param {Overlay} overlay
 */
function drawEdges(graph, spots, { path, own }) {
  const [shortest, walked, rem] = [edgesOf(graph, path), edgesOf(graph, own), remSize()];
  const pairOf = (/** @type {Edge} */ [from, to]) => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const bundles = Map.groupBy(graph.edges, pairOf);
  return graph.edges.map((edge, at) => {
    const [[from, to, weight], bundle = []] = [edge, bundles.get(pairOf(edge))];
    const bow = (bundle.indexOf(edge) - (bundle.length - 1) / 2) * BOW * rem * (from < to ? 1 : -1);
    const { d, middle, head } =
      from === to ? loop(spots[from]) : curve(spots[from], spots[to], bow);
    const style = classes({ "on-path": shortest.includes(edge), "is-own": walked.includes(edge) });
    const parts = [shape("path", { class: "reach", d }), shape("path", { class: "line", d })];
    if (graph.directed && head)
      parts.push(shape("path", { class: "head", d: "M0 0-13-5.5v11z", transform: head }));
    if (graph.weighted) parts.push(shape("text", middle, weight));
    return shape("g", { class: style, "data-edge": at }, ...parts);
  });
}

/** @param {Spot} spot */
function loop({ x, y, height }) {
  const d = `M${x} ${y}c${-height} ${-1.5 * height} ${height} ${-1.5 * height} 0 0`;
  return { d, middle: { x, y: y - 1.15 * height }, head: "" };
}

/**
 * An edge that bows to one side, with the place of its weight and of its arrowhead.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} bow
 */
function curve(from, to, bow) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = bow / (Math.hypot(dx, dy) || 1);
  const bend = { x: from.x + dx / 2 + dy * aside, y: from.y + dy / 2 - dx * aside };
  const middle = { x: (from.x + dx / 2 + bend.x) / 2, y: (from.y + dy / 2 + bend.y) / 2 };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const rim = 1 / Math.hypot(cos / (to.width / 2), sin / (to.height / 2)) + 1;
  const head = `translate(${to.x - rim * cos} ${to.y - rim * sin}) rotate(${(180 * angle) / Math.PI})`;
  return { d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`, middle, head };
}
