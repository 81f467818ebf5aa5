// Editing a graph with a pointer or the keyboard.

import { make } from "#views/dom.js";
import { routeVerdict } from "../answer.js";
import { ARROWS } from "../controls.js";
import { say } from "../language.js";
import { freeName, withEdgeToggled, withNode, withoutNode } from "./edits.js";
import { chosen, showToolbar } from "./toolbar.js";
import { GraphView } from "./view.js";

/** In pixels: how far a pointer moves before it is dragging, and how far a key moves a node. */
const [SLACK, NUDGE] = [6, 12];
const LISTED_STEPS = 200;
const NONE = -1;

/** @implements {Editor<GraphModel>} */
export class GraphEditor {
  view = new GraphView();
  route = make("p", "route");
  /** @type {Pick<import("./view.js").Overlay, "path" | "distances">} */
  found = { path: [], distances: new Map() };
  /** @type {string[]} The user's own path. */
  own = [];
  /** The node that an edge is being drawn from. */
  held = NONE;
  /** @type {{ node: number, edge: number, from: Point, to?: Point } | undefined} */
  pressed;

  /** @param {Desk<GraphModel>} desk */
  constructor(desk) {
    const { root } = this.view;
    this.desk = desk;
    desk.root.append(root, this.route);
    this.showSwitches = showToolbar(desk, () => this.hold(NONE));
    root.onpointerdown = (event) => this.press(event);
    root.onpointermove = (event) => this.drag(event);
    root.onpointerup = (event) => this.release(event);
    root.onpointercancel = () => (this.pressed = undefined);
    root.onkeydown = (event) => this.type(event);
  }

  /** @type {Editor<GraphModel>["answer"]} */
  async answer(graph, ask, tell) {
    const nothing = { path: [], distances: new Map() };
    if (graph.starts.length === 0 || graph.goals.length === 0) {
      this.found = nothing;
      return tell({ headline: say("answer.unknown"), detail: say("graph.ends"), isBad: true });
    }
    const asking = { model: graph };
    const replies = Promise.all([
      ask("solve", asking),
      graph.places ? ask("distances", asking) : [],
    ]);
    replies.catch(() => (this.found = nothing));
    const [[solved], rows] = await replies;
    const distances = new Map(rows.map((/** @type {any} */ row) => [row.node, row.distance]));
    this.found = { path: solved.path ?? [], distances };
    tell(routeVerdict(solved, graph.weighted));
  }

  draw() {
    const [graph, { own, held, pressed }] = [this.desk.model(), this];
    const found = this.desk.isHidden() ? { path: [], distances: new Map() } : this.found;
    this.view.draw(graph, { ...found, own, held, pointer: pressed?.to });
    const steps =
      found.path.length > LISTED_STEPS ? [...found.path.slice(0, LISTED_STEPS), "…"] : found.path;
    const size = say("graph.large", { nodes: graph.nodes.length, edges: graph.edges.length });
    this.route.textContent = `${graph.places ? "" : `${size} `}${steps.join(" → ")}`;
    this.showSwitches(graph);
  }

  /** @param {PointerEvent} event */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.view.root.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const [node, edge] = ["node", "edge"].map((name) => numberOf(event.target, name));
    this.pressed = { node, edge, from: this.pointOf(event) };
    this.view.root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const [{ pressed }, to] = [this, this.pointOf(event)];
    if (
      !pressed ||
      !(pressed.to || Math.hypot(to.x - pressed.from.x, to.y - pressed.from.y) > SLACK)
    )
      return;
    if (pressed.node !== NONE && chosen.tool === "link") this.hold(pressed.node);
    else if (pressed.node !== NONE) this.move(pressed.node, to, pressed.to !== undefined);
    pressed.to = to;
  }

  /** @param {PointerEvent} event */
  release(event) {
    const [{ pressed }, graph] = [this, this.desk.model()];
    this.pressed = undefined;
    if (!pressed) return;
    const { node, edge, from, to } = pressed;
    if (to) {
      const under = numberOf(document.elementFromPoint(event.clientX, event.clientY), "node");
      if (this.held === node && node !== NONE && under !== NONE) this.use(under);
      this.hold(NONE);
    } else if (node !== NONE) this.use(node);
    else if (this.held !== NONE) this.hold(NONE);
    else if (edge !== NONE && chosen.tool === "erase") {
      this.edit({ ...graph, edges: graph.edges.toSpliced(edge, 1) });
    } else if (edge !== NONE && chosen.tool === "link" && graph.weighted) {
      const [one, other] = graph.edges[edge];
      this.edit({ ...graph, edges: graph.edges.with(edge, [one, other, chosen.weight]) });
    } else if (edge === NONE && chosen.tool === "link") {
      this.edit(withNode(graph, freeName(graph), this.view.placeOf(from)));
    }
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const [node, { key }] = [numberOf(event.target, "node"), event];
    const [step, spot] = [ARROWS[key], this.view.spots[node]];
    if (!spot) return;
    if (step)
      this.move(node, { x: spot.x + NUDGE * step[1], y: spot.y + NUDGE * step[0] }, event.repeat);
    else if (key === "Enter" || key === " ") this.use(node);
    else if (key === "Delete" || key === "Backspace")
      this.edit(withoutNode(this.desk.model(), node));
    else if (key === "Escape") this.hold(NONE);
    else return;
    event.preventDefault();
  }

  /**
   * Uses the chosen tool on a node.
   * @param {number} node
   */
  use(node) {
    const [graph, { tool, weight }, { held }] = [this.desk.model(), chosen, this];
    const name = graph.nodes[node];
    if (tool === "erase") this.edit(withoutNode(graph, node));
    else if (tool === "start" || tool === "goal") this.edit({ ...graph, [`${tool}s`]: [name] });
    else if (tool === "walk") this.walk(name);
    else if (tool !== "link") return;
    else if (held in graph.nodes && held !== node)
      this.edit(withEdgeToggled(graph, held, node, weight));
    else this.hold(held === node ? NONE : node);
  }

  /** @param {string} name */
  walk(name) {
    const { starts, goals } = this.desk.model();
    if (starts.includes(name) || this.own.length === 0)
      this.own = starts.includes(name) ? [name] : starts.slice(0, 1);
    const at = this.own.indexOf(name);
    this.own = at < 0 ? [...this.own, name] : this.own.slice(0, at + 1);
    if (goals.includes(name)) this.desk.attempt(JSON.stringify(this.own));
    this.desk.redraw();
  }

  /**
   * @param {number} node
   * @param {Point} point
   * @param {boolean} goesOn
   */
  move(node, point, goesOn) {
    const graph = this.desk.model();
    this.desk.edit(
      { ...graph, places: graph.places?.with(node, this.view.placeOf(point)) ?? null },
      goesOn,
    );
  }

  /** @param {number} node */
  hold(node) {
    this.held = node;
    this.desk.redraw();
  }

  /** @param {GraphModel} graph */
  edit(graph) {
    [this.own, this.held] = [[], NONE];
    this.desk.edit(graph);
  }
}

/**
 * The number of the node or the edge that an element is part of.
 * @param {EventTarget | null} target
 * @param {string} name
 */
function numberOf(target, name) {
  const owner = target instanceof Element ? target.closest(`[data-${name}]`) : null;
  return Number(owner?.getAttribute(`data-${name}`) ?? NONE);
}
