// A recorded search, and what is known after any step of it.
//
// Nothing here searches. A frame is made by applying the recorded steps from the first, which takes
// a few milliseconds at worst and makes a step back no different from a step forward.

/** The actions of `trace.rs` in its order, and then the page's own. */
export const [PUSH_BACK, PUSH_FRONT, TAKE, DISCARD] = [0, 1, 2, 3];
export const [SEEN, BLOCKED, THIN_WALL, WATER, CORNER] = [4, 5, 6, 7, 8];
export const [READY, WALK, END] = [9, 10, 11];
export const [WHITE, GREY, BLACK, REFUSED] = [0, 1, 2, 3];
export const COLOUR_NAMES = ["white", "grey", "black", "blocked"];
export const NONE = -1;

export const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const ACTION_BITS = 4;
/** A heap and a stack have no layers, so their runs are cut into about this many stretches. */
const STRETCHES = 24;

/**
 * Step 0, and then a moment for each event of `--json`.
 * @param {SearchRun} run
 * @returns {Moment[]}
 */
export function unpack({ steps, path }) {
  let at = 0;
  const digit = () => DIGITS.indexOf(steps[at++]);
  const number = () => (digit() << 18) | (digit() << 12) | (digit() << 6) | digit();
  const moments = [{ action: READY, state: NONE, distance: NONE }];
  while (at < steps.length) {
    const packed = number();
    const action = packed % (1 << ACTION_BITS);
    const distance = action <= PUSH_FRONT ? number() : NONE;
    moments.push({ action, state: packed >> ACTION_BITS, distance });
  }
  for (const state of (path ?? []).slice(1).reverse()) {
    moments.push({ action: WALK, state, distance: NONE });
  }
  moments.push({ action: END, state: NONE, distance: NONE });
  return moments;
}

/**
 * @param {SearchRun} run
 * @param {Moment[]} moments
 * @param {number} step
 * @returns {Frame}
 */
export function frameAt(run, moments, step) {
  const colour = new Uint8Array(run.names.length);
  const distance = new Int32Array(run.names.length).fill(NONE);
  const previous = distance.slice();
  const reached = [];
  /** @type {Moment[]} */
  const newest = new Array(run.names.length);
  // The queue is `front` from its last item, and then `back` from `head`.
  const [front, back] = /** @type {Moment[][]} */ ([[], []]);
  let [head, current, replaced] = [0, NONE, NONE];
  for (let at = 1; at <= step; at++) {
    const { action, state } = moments[at];
    if (action <= PUSH_FRONT) {
      (action === PUSH_FRONT ? front : back).push(moments[at]);
      replaced = distance[state];
      if (replaced === NONE) reached.push(state);
      newest[state] = moments[at];
      colour[state] = GREY;
      distance[state] = moments[at].distance;
      previous[state] = current;
    } else if (action === TAKE || action === DISCARD) {
      if (!front.pop()) head++;
      colour[state] = BLACK;
      current = state;
    } else if (action === BLOCKED) {
      colour[state] = REFUSED;
    }
  }
  const moment = moments[step];
  const isOver = moment.action === WALK || moment.action === END;
  const looks = moment.action <= CORNER && moment.action !== TAKE && moment.action !== DISCARD;
  // A heap is shown in the order in which it will give its states back.
  if (run.method === "heap") back.sort((one, other) => one.distance - other.distance);
  const answer = isOver ? (run.path ?? []) : [];
  return {
    moment,
    current: isOver ? NONE : current,
    neighbour: looks ? moment.state : NONE,
    replaced,
    colour,
    distance,
    previous,
    queue: front.reverse().concat(back.slice(head)),
    newest,
    reached,
    path: answer.slice(Math.max(0, answer.indexOf(moment.state) - 1)),
  };
}

/**
 * The states from a start to `state`, along `previous`.
 * @param {Frame} frame
 * @param {number} state
 */
export function pathTo({ distance, previous }, state) {
  const path = [];
  for (let at = state; at !== NONE && distance[at] !== NONE; at = previous[at]) path.push(at);
  return path.reverse();
}

/**
 * The steps just before each layer starts to leave the queue, and the one that ends the search.
 * @param {SearchRun} run
 * @param {Moment[]} moments
 * @param {Frame} final
 */
export function layerStops({ method }, moments, final) {
  const stops = [];
  let layer = NONE;
  moments.forEach(({ action, state }, step) => {
    if (action !== TAKE || final.distance[state] === layer) return;
    layer = final.distance[state];
    stops.push(step - 1);
  });
  const every = method === "heap" || method === "stack" ? Math.ceil(stops.length / STRETCHES) : 1;
  stops.push(moments.findIndex(({ action }) => action === WALK || action === END) - 1);
  return stops.filter((_, at) => at % every === 0 || at === stops.length - 1);
}

/**
 * A distance as a number. Where moves have costs, a frame holds only its rank among them.
 * @param {SearchRun} run
 * @param {number} rank
 */
export function distanceText({ distances }, rank) {
  return distances?.[rank] ?? `${rank}`;
}

/**
 * The same, rounded for a place with little room.
 * @param {SearchRun} run
 * @param {number} rank
 */
export function shortDistance(run, rank) {
  const text = distanceText(run, rank);
  return text.length > 5 && Number(text) >= 1 ? `${Number(Number(text).toFixed(1))}` : text;
}
