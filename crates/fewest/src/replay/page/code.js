// The pseudocode. Each line names the kinds of step that it carries out.

import { make, part } from "./dom.js";

/** @typedef {[depth: number, key: string, ...kinds: string[]]} Line */
/** @typedef {{ text: string, kinds: string[] }[]} Listing */

/**
 * The kinds of neighbour that cannot be entered, for the obstacles that the puzzle has.
 * @param {SearchRun} run
 * @param {boolean} cutsCorners
 */
function refusals({ method, obstacle, scene }, cutsCorners) {
  if (scene.kind !== "maze") return scene.kind === "lock" ? ["blocked"] : [];
  const has = {
    blocked:
      method !== "deque" && (obstacle === "budget" || !scene.sides || scene.ground.includes("#")),
    thin_wall: obstacle === "wall" && scene.sides !== null,
    water: scene.ground.includes("~"),
    corner: cutsCorners,
  };
  return Object.entries(has).flatMap(([kind, isThere]) => (isThere ? [kind] : []));
}

/**
 * The four searches have one outline. Their phrases give each its own words.
 * @param {Say} say
 * @param {SearchRun} run
 * @param {boolean} cutsCorners Whether some move is skipped for that.
 */
export function searchListing(say, run, cutsCorners) {
  const { method, goals } = run;
  /** @type {(Line | false)[]} */
  const lines = [
    [0, "start", "start"],
    [0, "while"],
    [1, "take", "take", "goal"],
    method !== "queue" && [1, "discard", "discard"],
    method === "stack" && [1, "visit", "take", "goal"],
    goals !== null && [1, "goal", "goal", "walk", "found"],
    [1, "for"],
    ...refusals(run, cutsCorners).map((kind) => /** @type {Line} */ ([2, kind, kind])),
    [2, "seen", "seen"],
    method !== "stack" && [2, "distance", "front", "back"],
    [2, "previous", "front", "back"],
    method === "deque" && [2, "free", "front"],
    [2, "push", method === "stack" ? "front" : "back"],
    [0, goals ? "none" : "all", "none"],
  ];
  return worded(say, lines);
}

/**
 * @param {Say} say
 * @param {string} formula
 */
export function checkListing(say, formula) {
  /** @type {Line[]} */
  const lines = [
    [0, "ready", "ready"],
    [0, "for", "visit"],
    [1, "box", "visit"],
    [1, "sets", "test"],
    [1, "test", "test", "clash"],
    [2, "invalid", "clash", "invalid"],
    [1, "add", "add"],
    [0, "valid", "valid"],
  ];
  return worded(say, lines, { formula });
}

/**
 * @param {Say} say
 * @param {(Line | false)[]} lines
 * @returns {Listing}
 */
function worded(say, lines, values = {}) {
  return lines
    .filter((line) => line !== false)
    .map(([depth, key, ...kinds]) => ({
      text: "  ".repeat(depth) + say(`code.${key}`, values),
      kinds,
    }));
}

/**
 * Shows `listing`, and returns a function that marks the lines of a kind of step.
 * @param {HTMLElement} root
 * @param {Listing} listing
 */
export function showListing(root, listing) {
  const lines = listing.map(({ text }) => make("li", "", text));
  part(root, "code").append(...lines);
  return (/** @type {string} */ kind) =>
    listing.forEach(({ kinds }, at) => {
      lines[at].ariaCurrent = kinds.includes(kind) ? "step" : null;
    });
}
