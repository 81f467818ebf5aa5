// What is said about a step of a search, and about a state that is pointed at.

import { describeMove, placeOf } from "./maze.js";
import { END, NONE, PUSH_FRONT, REFUSED, TAKE, distanceText } from "./timeline.js";
import { describeTurn } from "./wheels.js";

/** The kind of step that each action is, in the order of the actions. */
const KINDS = "back front take discard seen blocked thin_wall water corner ready walk".split(" ");
/** The states written at each end of a long path. */
const PATH_END = 4;

/**
 * @param {SearchRun} run
 * @param {Frame} frame
 */
export function kindOf({ path }, { moment: { action, state }, current }) {
  if (action === END) return path ? "found" : "none";
  if (action === TAKE && state === path?.at(-1)) return "goal";
  return action <= PUSH_FRONT && current === NONE ? "start" : KINDS[action];
}

/**
 * @param {SearchRun} run
 * @param {Frame} frame
 * @param {Voice} voice
 */
export function describeStep(run, frame, { say, conclusion }) {
  const { names, scene } = run;
  const [kind, { state }] = [kindOf(run, frame), frame.moment];
  const values = {
    state: names[state],
    distance: distanceText(run, frame.distance[state]),
    previous: names[frame.previous[state]],
  };
  if (kind === "found" || kind === "none") return conclusion;
  if (kind === "goal") return `${say("take", values)} ${say("goal")}`;
  if (kind === "take" || kind === "discard") return say(kind, values);
  let said = say(`step.${kind}`, values);
  if ((kind === "back" || kind === "front") && frame.replaced !== NONE) {
    said += ` ${say("step.improved", { old: distanceText(run, frame.replaced) })}`;
  }
  if (frame.current === NONE || scene.kind === "graph") return said;
  const [from, to] = [names[frame.current], names[state]];
  const move =
    scene.kind === "lock" ? describeTurn(say, scene.slots, from, to) : describeMove(say, from, to);
  return `${move[0].toUpperCase()}${move.slice(1)}. ${said}`;
}

/**
 * @param {SearchRun} run
 * @param {Frame} frame
 * @param {number[]} path
 * @param {Say} say
 */
export function describePath(run, frame, path, say) {
  const states = path.map((state) => run.names[state]);
  if (states.length > 2 * PATH_END + 1) states.splice(PATH_END, states.length - 2 * PATH_END, "…");
  if (frame.previous[path[0]] !== NONE) states.unshift("…");
  const distance = distanceText(run, frame.distance[path[path.length - 1]]);
  return say("page.pathTo", { distance, path: states.join(" → ") });
}

/**
 * The path to what is pointed at, or else why there is none.
 * @param {SearchRun} run
 * @param {Frame} frame
 * @param {Frame} final
 * @param {Pointed} pointed
 * @param {Say} say
 */
export function describePointed(run, frame, final, { name = "", state, path }, say) {
  const { scene, obstacle } = run;
  let [isRefused, price] = [final.colour[state] === REFUSED, ""];
  if (scene.kind === "lock") isRefused ||= scene.deadends.includes(name);
  if (scene.kind === "maze") {
    const [row, col, breaks] = placeOf(name);
    const cell = row * scene.cols + col;
    // Where walls may be broken, one is out of reach only with none broken yet.
    isRefused ||= scene.ground[cell] === "#" && (obstacle === "wall" || breaks === 0);
    if (scene.costs && !isRefused) price = ` ${say("page.price", { cost: scene.costs[cell] })}`;
  }
  if (path.length > 0) return describePath(run, frame, path, say) + (price && `.${price}`);
  if (isRefused) return say("page.refused", { state: name });
  const never = run.path ? "page.spared" : "page.cutOff";
  return say(final.distance[state] >= 0 ? "page.unreached" : never, { state: name }) + price;
}
