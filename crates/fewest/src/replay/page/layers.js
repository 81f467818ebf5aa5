// A map of states with a band for each distance: for a lock, and for a large graph.
//
// Small layers get tiles that show their names. The rest share the largest square that fits.

import { endTags, write } from "./marks.js";
import { BLOCKED, NONE, PUSH_FRONT, TAKE, shortDistance } from "./timeline.js";

/** With more layers than this, a band holds several. */
const MOST_BANDS = 40;
/** The sides of a square tile with its gap, in pixels. */
const SQUARES = [22, 18, 15, 12, 10, 8, 7, 6, 5, 4, 3];
/** The most rows of named tiles in a band of a crowded map. */
const NAMED_ROWS = 3;
const LONGEST_NAME = 24;

/**
 * The states at each distance, in the order met. A blocked one stands where it would have joined.
 * @param {Moment[]} moments
 * @param {Frame} final
 */
export function statesByLayer(moments, final) {
  /** @type {number[][]} */
  const layers = [];
  const placed = new Set();
  let layer = NONE;
  for (const { action, state } of moments) {
    if (action === TAKE) layer = final.distance[state];
    if ((action > PUSH_FRONT && action !== BLOCKED) || placed.has(state)) continue;
    placed.add(state);
    (layers[action === BLOCKED ? layer + 1 : final.distance[state]] ??= []).push(state);
  }
  return Array.from(layers, (states) => states ?? []);
}

/**
 * @param {SearchRun} run
 * @param {number[][]} layers
 */
function bandsOf(run, layers) {
  const each = Math.ceil(layers.length / MOST_BANDS);
  return Array.from({ length: Math.ceil(layers.length / each) }, (_, band) => {
    const [first, last] = [band * each, Math.min((band + 1) * each, layers.length) - 1];
    const title = [...new Set([first, last])].map((rank) => shortDistance(run, rank)).join("–");
    return { title, states: layers.slice(first, last + 1).flat() };
  }).filter(({ states }) => states.length > 0);
}

/**
 * @param {SearchRun} run
 * @param {number[][]} layers
 * @param {Room} room
 * @returns {Layout}
 */
export function layerLayout(run, layers, { width, height, rem }) {
  const bands = bandsOf(run, layers);
  const longest = run.names.reduce((most, name) => Math.max(most, name.length), 1);
  const margin = (1.3 + 0.5 * Math.max(0, ...bands.map(({ title }) => title.length))) * rem;
  const across = (/** @type {number} */ tile) =>
    Math.max(1, Math.floor((width - margin - 4) / tile));
  const named = [(0.5 * Math.min(longest, LONGEST_NAME) + 0.9) * rem, 1.6 * rem];
  const padding = (bands.length > 12 ? 0.2 : 0.45) * rem;

  /** Stacks the bands, naming the states of those that need at most `namedRows` rows for it. */
  const stack = (/** @type {number} */ namedRows, /** @type {number} */ square) => {
    let bottom = 0;
    const placed = bands.map(({ title, states }) => {
      const isNamed = states.length <= namedRows * across(named[0]);
      const tile = isNamed ? named : [square, square];
      const top = bottom;
      const rows = Math.ceil(states.length / across(tile[0]));
      bottom += Math.max(0.9 * rem, rows * tile[1]) + 2 * padding;
      return { title, states, isNamed, tile, top, bottom };
    });
    return { placed, bottom };
  };
  const choices = [
    stack(Infinity, 0),
    ...SQUARES.map((square) => stack(square >= 8 ? NAMED_ROWS : NAMED_ROWS - 1, square)),
  ];
  // A map that cannot fit the window may run to twice its height before it loses its names.
  const longer = [stack(NAMED_ROWS - 1, 4), stack(0, 10)];
  const { placed, bottom } =
    choices.find((choice) => choice.bottom <= height) ??
    longer.find((choice) => choice.bottom <= 2 * height) ??
    stack(0, 4);

  /** @type {Spot[]} */
  const spots = [];
  const labelled = new Set(placed.flatMap((band) => (band.isNamed ? band.states : [])));
  for (const { states, tile, top } of placed) {
    const [columns, gap] = [across(tile[0]), Math.max(1, Math.round(tile[1] / 6))];
    states.forEach((state, at) => {
      const x = Math.round(margin) + ((at % columns) + 0.5) * tile[0] + gap / 2;
      const y = Math.round(top + padding) + (Math.floor(at / columns) + 0.5) * tile[1] + gap / 2;
      spots[state] = { x, y, width: tile[0] - gap, height: tile[1] - gap };
    });
  }
  return {
    height: bottom,
    spots,
    label: (state) => (labelled.has(state) ? run.names[state] : ""),
    above: endTags(run, spots),
    behind(brush) {
      placed.forEach(({ title, top, bottom }, at) => {
        brush.context.fillStyle = brush.ink("band");
        if (at % 2 === 0) brush.context.fillRect(0, top, width, bottom - top);
        const middle = { x: (margin - 0.4 * rem) / 2, y: (top + bottom) / 2 };
        write(brush, title, middle, 0.85 * rem, "soft");
      });
    },
  };
}
