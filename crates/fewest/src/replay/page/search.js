// The view of a search: it ties the figure, the queue, the tables and the pseudocode to a frame.

import { searchListing, showListing } from "./code.js";
import { find } from "./dom.js";
import { Figure } from "./figure.js";
import { graphLayout } from "./graph.js";
import { layerLayout, statesByLayer } from "./layers.js";
import { describeMove, mazeLayout, mazeLegend } from "./maze.js";
import { data, say, showLegend } from "./phrases.js";
import { showQueue, showRows } from "./tables.js";
import { BLACK, END, NONE, PUSH_BACK, TAKE } from "./timeline.js";
import { frameAt, layerStops, pathTo, unpack } from "./timeline.js";
import { describeTurn, showWheels } from "./wheels.js";

/** The kind of step that each action is, in the order of the actions. */
const KINDS = [
  "back",
  "front",
  "take",
  "discard",
  "seen",
  "blocked",
  "thin_wall",
  "water",
  "ready",
  "walk",
];
/** The states written at each end of a long path. */
const PATH_END = 4;

/**
 * @param {SearchRun} run
 * @returns {View}
 */
export function searchView(run) {
  const { scene, names } = run;
  const moments = unpack(run);
  const last = moments.length - 1;
  const final = frameAt(run, moments, last);
  const setWheels = scene.kind === "lock" ? showWheels(scene.slots, run.goals[0]) : undefined;
  const figure = new Figure(find("figure", HTMLCanvasElement), arranger(run, moments, final));
  const markLines = showListing(searchListing(run));
  showLegend(["white", "grey", "black", "current", "neighbour", "path", "start", "goal"]);
  if (scene.kind === "lock") showLegend(["blocked"]);
  if (scene.kind === "maze") showLegend(mazeLegend(scene));
  find("legend").classList.add(scene.kind);

  let [frame, pointed] = [final, NONE];
  const drawFigure = () => {
    const path = pointed === NONE ? frame.path : pathTo(frame, pointed);
    figure.draw(frame, path);
    find("pointed").textContent = describePath(run, frame, pointed);
    const base = names[pointed] ?? names[frame.current] ?? names[focusOf(run, frame)];
    const code = (pointed === NONE ? names[frame.neighbour] : base) ?? base ?? run.starts[0];
    setWheels?.(code, base ?? code);
  };
  const point = (/** @type {number} */ state) => {
    if (state === pointed) return;
    pointed = state;
    drawFigure();
  };
  watchPointer(figure, point);
  const scroller = find("scroller");
  scroller.addEventListener("scroll", () => showRows(run, frame));
  scroller.addEventListener("blur", () => point(NONE));
  scroller.addEventListener("keydown", (event) => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!way) return;
    event.preventDefault();
    point(frame.reached[Math.max(0, frame.reached.indexOf(pointed) + way)] ?? pointed);
    showRows(run, frame, pointed);
  });

  return {
    last,
    stops: layerStops(moments, final),
    show(step) {
      frame = frameAt(run, moments, step);
      const black = frame.reached.filter((state) => frame.colour[state] === BLACK).length;
      figure.canvas.ariaLabel = say("page.figure", { black, grey: frame.reached.length - black });
      drawFigure();
      showQueue(run, frame);
      showRows(run, frame, focusOf(run, frame));
      markLines(kindOf(run, frame));
      return describeStep(run, frame);
    },
  };
}

/**
 * @param {SearchRun} run
 * @param {Moment[]} moments
 * @param {Frame} final
 * @returns {(room: Room) => Layout}
 */
function arranger(run, moments, final) {
  const { scene } = run;
  if (scene.kind === "maze") return (room) => mazeLayout(run, scene, room);
  const layers = statesByLayer(moments, final);
  if (scene.kind === "graph" && scene.moves)
    return (room) => graphLayout(run, scene, layers, final, room);
  return (room) => layerLayout(run, layers, room);
}

/**
 * Calls `point` with the state under the pointer: in the figure, the queue or the tables.
 * @param {Figure} figure
 * @param {(state: number) => void} point
 */
function watchPointer(figure, point) {
  const follow = (/** @type {PointerEvent} */ event) => {
    const item = event.target instanceof Element ? event.target.closest("[data-state]") : null;
    const listed = Number(item?.getAttribute("data-state") ?? NONE);
    point(event.target === figure.canvas ? figure.stateAt(event) : listed);
  };
  addEventListener("pointermove", follow);
  addEventListener("pointerdown", follow);
}

/**
 * The state that a step is about. The last step is about the goal.
 * @param {SearchRun} run
 * @param {Frame} frame
 */
function focusOf({ path }, { moment }) {
  return moment.action === END ? (path?.at(-1) ?? NONE) : moment.state;
}

/**
 * @param {SearchRun} run
 * @param {Frame} frame
 */
function kindOf({ path }, { moment: { action, state }, current }) {
  if (action === END) return path ? "found" : "none";
  if (action === TAKE && state === path?.at(-1)) return "goal";
  return action === PUSH_BACK && current === NONE ? "start" : KINDS[action];
}

/**
 * @param {SearchRun} run
 * @param {Frame} frame
 */
function describeStep(run, frame) {
  const { names, scene } = run;
  const [kind, { state }] = [kindOf(run, frame), frame.moment];
  const values = {
    state: names[state],
    distance: frame.distance[state],
    previous: names[frame.previous[state]],
  };
  if (kind === "found" || kind === "none") return data.conclusion;
  if (kind === "goal") return `${say("take", values)} ${say("goal")}`;
  if (kind === "take" || kind === "discard") return say(kind, values);
  let said = say(`step.${kind}`, values);
  if ((kind === "back" || kind === "front") && frame.replaced !== NONE) {
    said += ` ${say("step.improved", { old: frame.replaced })}`;
  }
  if (frame.current === NONE || scene.kind === "graph") return said;
  const [from, to] = [names[frame.current], names[state]];
  const move = scene.kind === "lock" ? describeTurn(scene.slots, from, to) : describeMove(from, to);
  return `${move[0].toUpperCase()}${move.slice(1)}. ${said}`;
}

/**
 * The path to the state that is pointed at, or else the answer so far, or else a hint.
 * @param {SearchRun} run
 * @param {Frame} frame
 * @param {number} pointed
 */
function describePath({ names, scene }, frame, pointed) {
  const path = pointed === NONE ? frame.path : pathTo(frame, pointed);
  if (path.length === 0 && pointed !== NONE)
    return say("page.unreached", { state: names[pointed] });
  if (path.length === 0) {
    return scene.kind === "maze" ? say("page.point") : `${say("page.layers")} ${say("page.point")}`;
  }
  const states = path.map((state) => names[state]);
  if (states.length > 2 * PATH_END + 1) states.splice(PATH_END, states.length - 2 * PATH_END, "…");
  if (frame.previous[path[0]] !== NONE) states.unshift("…");
  const distance = frame.distance[path[path.length - 1]];
  return say("page.pathTo", { distance, path: states.join(" → ") });
}
