// The view of a search: it ties the figure, the queue, the tables and the pseudocode to a frame.

import { searchListing, showListing } from "./code.js";
import { make, part } from "./dom.js";
import { Figure } from "./figure.js";
import { graphLayout } from "./graph.js";
import { layerLayout, statesByLayer } from "./layers.js";
import { mazeLayout, mazeLegend } from "./maze.js";
import { showLegend } from "./phrases.js";
import { queueOn } from "./queue.js";
import { showRows } from "./tables.js";
import { BLACK, CORNER, END, NONE, frameAt, layerStops, pathTo, unpack } from "./timeline.js";
import { showWheels } from "./wheels.js";
import { describePath, describePointed, describeStep, kindOf } from "./words.js";

/** The deadends that are listed under a lock. */
const LISTED_DEADENDS = 500;
/** @type {Record<string, number | undefined>} The rows that each key goes in the tables. */
const ROW_KEYS = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/**
 * @param {HTMLElement} root
 * @param {SearchRun} run
 * @param {Voice} voice
 * @param {AbortSignal} signal Raised when the view is closed.
 * @param {SearchRun} leader The search by whose layers a small graph is laid out.
 * @returns {View}
 */
export function searchView(root, run, voice, signal, leader = run) {
  const [{ scene, names }, { say }] = [run, voice];
  const moments = unpack(run);
  const last = moments.length - 1;
  const final = frameAt(run, moments, last);
  const numbers = new Map(names.map((name, state) => [name, state]));
  const setWheels = scene.kind === "lock" ? showLock(root, run, scene, say) : undefined;
  const isDrawn = scene.kind === "graph" && scene.moves !== null;
  const figure = new Figure(
    part(root, "picture", HTMLCanvasElement),
    arranger(isDrawn ? leader : run),
    say,
  );
  const cutsCorners = moments.some(({ action }) => action === CORNER);
  const markLines = showListing(root, searchListing(say, run, cutsCorners));
  const [showQueue, caption] = [queueOn(root, run, say), part(root, "pointed")];
  const hasLayers = scene.kind !== "maze" && !(isDrawn && run.method !== "queue");
  const hint = (hasLayers ? `${say("page.layers")} ` : "") + say("page.point");
  part(root, "legend").classList.add(scene.kind);
  showLegend(part(root, "legend"), say, legendOf(run));

  let [frame, shown] = [final, NONE];
  /** @type {{ name?: string, isHeld?: boolean }} A hover ends with the step; a tap holds. */
  let pick = {};
  const picked = () => (pick.name === undefined ? NONE : (numbers.get(pick.name) ?? NONE));
  const drawFigure = () => {
    const pointed = { name: pick.name, state: picked(), path: pathTo(frame, picked()) };
    figure.draw(frame, pointed);
    caption.classList.toggle("is-held", pick.isHeld === true && pick.name !== undefined);
    caption.ariaLive = pick.isHeld ? "polite" : "off";
    if (pick.name !== undefined)
      caption.textContent = describePointed(run, frame, final, pointed, say);
    else
      caption.textContent =
        frame.path.length > 0 ? describePath(run, frame, frame.path, say) : hint;
    const base = pick.name ?? names[frame.current] ?? names[focusOf(run, frame)];
    const code = pick.name ?? names[frame.neighbour] ?? base ?? run.starts[0];
    setWheels?.(code, base ?? code);
  };
  watchPointer(
    root,
    (event) => figure.nameAt(event, names),
    signal,
    (name, isHeld) => {
      if (!isHeld && (name === pick.name || (pick.isHeld && name === undefined))) return;
      pick = { name, isHeld };
      drawFigure();
      for (const row of part(root, "rows").children) {
        row.classList.toggle("picked", row.getAttribute("data-name") === name);
      }
    },
  );
  const scroller = part(root, "scroller");
  scroller.addEventListener("scroll", () => showRows(root, run, frame, picked()));
  scroller.addEventListener("keydown", (event) => {
    const rows = ROW_KEYS[event.key];
    if (rows === undefined && event.key !== "Escape") return;
    event.preventDefault();
    const at = frame.reached.indexOf(picked()) + (rows ?? NaN);
    pick = {
      name: names[frame.reached[Math.min(Math.max(at, 0), frame.reached.length - 1)]],
      isHeld: true,
    };
    drawFigure();
    showRows(root, run, frame, picked(), picked());
  });

  return {
    last,
    stops: layerStops(run, moments, final),
    show(step) {
      if (step !== shown && (!pick.isHeld || step === last)) pick = {};
      [frame, shown] = [frameAt(run, moments, step), step];
      const black = frame.reached.filter((state) => frame.colour[state] === BLACK).length;
      figure.canvas.ariaLabel = say("page.figure", { black, grey: frame.reached.length - black });
      drawFigure();
      showQueue(frame);
      showRows(root, run, frame, picked(), focusOf(run, frame));
      markLines(kindOf(run, frame));
      return describeStep(run, frame, voice);
    },
  };
}

/** @param {SearchRun} run */
function legendOf({ scene, goals }) {
  const ends = goals ? ["path", "start", "goal"] : ["start"];
  const own = scene.kind === "maze" ? mazeLegend(scene) : scene.kind === "lock" ? ["blocked"] : [];
  return ["white", "grey", "black", "current", "neighbour", ...ends, ...own];
}

/**
 * Shows a lock and its deadends, and returns a function that sets its wheels.
 * @param {HTMLElement} root
 * @param {SearchRun} run
 * @param {LockScene} scene
 * @param {Say} say
 */
function showLock(root, { goals }, { slots, deadends, deadendCount }, say) {
  const codes = deadends.slice(0, LISTED_DEADENDS).map((code) => {
    const item = Object.assign(make("button", "dead", code), { type: "button" });
    item.dataset.name = code;
    return item;
  });
  const more = deadendCount - codes.length;
  const title = say("page.deadends", { count: deadendCount });
  part(root, "caption").after(
    make("div", "deadends", title, ...codes, more ? say("page.more", { more }) : ""),
  );
  return showWheels(part(root, "lock"), say, slots, goals?.[0]);
}

/**
 * @param {SearchRun} run
 * @returns {(room: Room) => Layout}
 */
function arranger(run) {
  const { scene } = run;
  if (scene.kind === "maze") return (room) => mazeLayout(run, scene, room);
  const moments = unpack(run);
  const final = frameAt(run, moments, moments.length - 1);
  const layers = statesByLayer(moments, final);
  if (scene.kind === "graph" && scene.moves)
    return (room) => graphLayout(run, scene, layers, final, room);
  return (room) => layerLayout(run, layers, room);
}

/**
 * Calls `point` with the name under the pointer: in the figure, the queue, the tables or a list.
 * @param {HTMLElement} root
 * @param {(event: MouseEvent) => string | undefined} inFigure
 * @param {AbortSignal} signal
 * @param {(name: string | undefined, isHeld: boolean) => void} point
 */
function watchPointer(root, inFigure, signal, point) {
  const nameAt = (/** @type {MouseEvent} */ event) => {
    const { target } = event;
    if (!(target instanceof Element) || !root.contains(target)) return undefined;
    if (target instanceof HTMLCanvasElement) return inFigure(event);
    return target.closest("[data-name]")?.getAttribute("data-name") ?? undefined;
  };
  const hover = (/** @type {PointerEvent} */ event) => {
    if (event.pointerType !== "touch") point(nameAt(event), false);
  };
  addEventListener("pointermove", hover, { signal });
  addEventListener("click", (event) => point(nameAt(event), true), { signal });
}

/**
 * The state that a step is about. The last step is about the goal.
 * @param {SearchRun} run
 * @param {Frame} frame
 */
function focusOf({ path }, { moment }) {
  return moment.action === END ? (path?.at(-1) ?? NONE) : moment.state;
}
