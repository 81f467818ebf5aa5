// The pseudocode. Each line names the kinds of step that it carries out.

import { find, make } from "./dom.js";

/** @typedef {[text: string, ...kinds: string[]][]} Listing */

/**
 * The lines that skip a neighbour that cannot be entered, for the obstacles that the puzzle has.
 * @param {SearchRun} run
 * @returns {Listing}
 */
function refusals({ zeroOne, obstacle, scene }) {
  const maze = scene.kind === "maze" ? scene : undefined;
  const tests = [];
  if (obstacle === "deadend") tests.push(["next in deadends", "blocked"]);
  if (obstacle === "budget" && !zeroOne) tests.push(["next.broken > budget", "blocked"]);
  if (obstacle === "wall" && maze) {
    if (!maze.sides || maze.ground.includes("#")) tests.push(["is_wall(next)", "blocked"]);
    if (maze.sides) tests.push(["wall_between(state, next)", "thin_wall"]);
  }
  if (maze?.ground.includes("~")) tests.push(["enters_water(state, next)", "water"]);
  return tests.map(([test, kind]) => [`    if ${test}: continue`, kind]);
}

/**
 * @param {SearchRun} run
 * @returns {Listing}
 */
export function searchListing(run) {
  /** @type {Listing} */
  const breadthFirst = [
    ["queue = [start]; distance[start] = 0", "start"],
    ["while queue:"],
    ["  state = queue.pop_front()", "take", "goal"],
    ["  if state is goal: return walk_back(state)", "goal", "walk", "found"],
    ["  for next in neighbours(state):"],
    ...refusals(run),
    ["    if next in distance: continue", "seen"],
    ["    distance[next] = distance[state] + 1", "back"],
    ["    previous[next] = state", "back"],
    ["    queue.push_back(next)", "back"],
    ["return -1", "none"],
  ];
  /** @type {Listing} */
  const zeroOneSearch = [
    ["deque = [(start, 0)]; distance[start] = 0", "start"],
    ["while deque:"],
    ["  state, d = deque.pop_front()", "take", "goal"],
    ["  if d > distance[state]: continue", "discard"],
    ["  if state is goal: return walk_back(state)", "goal", "walk", "found"],
    ["  for next, cost in neighbours(state):"],
    ...refusals(run),
    ["    if distance[next] <= d + cost: continue", "seen"],
    ["    distance[next] = d + cost", "front", "back"],
    ["    previous[next] = state", "front", "back"],
    ["    if cost == 0: deque.push_front((next, d))", "front"],
    ["    else: deque.push_back((next, d + 1))", "back"],
    ["return -1", "none"],
  ];
  return run.zeroOne ? zeroOneSearch : breadthFirst;
}

/**
 * @param {string} formula
 * @returns {Listing}
 */
export function checkListing(formula) {
  return [
    ["rows, columns, boxes = empty sets", "ready"],
    ["for r, c, symbol in filled cells:", "visit"],
    [`  b = ${formula}`, "visit"],
    ["  sets = rows[r], columns[c], boxes[b]", "test"],
    ["  if symbol in any of sets:", "test", "clash"],
    ["    return false", "clash", "invalid"],
    ["  for set in sets: set.add(symbol)", "add"],
    ["return true", "valid"],
  ];
}

/**
 * Shows `listing`, and returns a function that marks the lines of a kind of step.
 * @param {Listing} listing
 */
export function showListing(listing) {
  const lines = listing.map(([text]) => make("li", "", text));
  find("code").append(...lines);
  return (/** @type {string} */ kind) =>
    listing.forEach(([, ...kinds], at) => {
      lines[at].ariaCurrent = kinds.includes(kind) ? "step" : null;
    });
}
