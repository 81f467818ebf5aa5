// The graph's row in the table of puzzles: its first model, its layout, and random ones.

import { placeNodes } from "#views/shelves.js";
import { Refusal } from "../engine.js";
import { say } from "../language.js";
import { GraphEditor } from "./editor.js";
import { ASPECT, apart, freeName, freePlace, withNode } from "./edits.js";

/** Beyond these a drawing shows nothing that the eye can follow. */
const [DRAWN_NODES, DRAWN_EDGES] = [120, 600];
const USUAL_NODES = 14;
const ROOM = { width: 500 * ASPECT, height: 500, rem: 16 };

/** @type {Puzzle<GraphModel>} */
export const graph = {
  first: async () => invented([], 5),

  async complete(model, ask) {
    const { nodes, edges, starts, goals } = model;
    const isGiven = starts.length > 0 && goals.length > 0;
    const ends = {
      starts: starts.length > 0 ? starts : nodes.slice(0, 1),
      goals: goals.length > 0 ? goals : nodes.slice(-1),
    };
    const whole = { ...model, ...ends };
    const isDrawn = nodes.length <= DRAWN_NODES && edges.length <= DRAWN_EDGES;
    whole.places ??= isDrawn ? await layOut(whole, ask) : null;
    return [whole, isGiven ? undefined : "graph.placed"];
  },

  invent: {
    fields: [
      { name: "nodes", default: `${USUAL_NODES}` },
      { name: "weighted", isSwitch: true },
    ],
    make: invented,
  },

  editor: (desk) => new GraphEditor(desk),
};

/**
 * Places the nodes in bands by their moves from the start, as the replay does.
 * @param {GraphModel} graph
 * @param {Ask} ask
 * @returns {Promise<[number, number][]>}
 */
async function layOut(graph, ask) {
  if (graph.nodes.length === 0) return [];
  /** @type {{ node: string, distance: number | null }[]} */
  const rows = await ask("distances", { model: { ...graph, weighted: false, directed: false } });
  /** @type {number[][]} */
  const bands = [];
  for (const { node, distance } of rows)
    (bands[distance ?? rows.length] ??= []).push(graph.nodes.indexOf(node));
  const { spots } = placeNodes(graph.nodes, bands.filter(Boolean), ROOM);
  const stretched = (/** @type {number[]} */ values) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (most - least < 1 ? 0.5 : (value - least) / (most - least)));
  };
  const [along, across] = [stretched(spots.map(({ x }) => x)), stretched(spots.map(({ y }) => y))];
  return along.map((_, node) => [along[node], across[node]]);
}

/**
 * Scattered nodes. Two are joined if no third lies between them, so that no edges cross.
 * @param {Setting[]} options
 * @param {number} seed
 */
function invented(options, seed) {
  const { nodes = `${USUAL_NODES}`, weighted } = Object.fromEntries(options);
  const count = Number(nodes);
  if (!Number.isInteger(count) || count < 2 || count > DRAWN_NODES) {
    throw new Refusal({ message: say("graph.size", { most: DRAWN_NODES }) });
  }
  const random = minimalStandard(seed);
  /** @type {[number, number][]} */
  const places = [];
  while (places.length < count) places.push(freePlace(places, random));
  places.sort(([one], [other]) => one - other);
  /** @type {GraphModel} */
  let graph = {
    directed: false,
    weighted: Boolean(weighted),
    nodes: [],
    edges: [],
    starts: [],
    goals: [],
    places: [],
  };
  for (const place of places) graph = withNode(graph, freeName(graph), place);
  places.forEach((one, from) =>
    places.forEach((other, to) => {
      const isBetween = (/** @type {[number, number]} */ third) =>
        apart(one, third) ** 2 + apart(third, other) ** 2 < apart(one, other) ** 2;
      if (from >= to || places.some(isBetween)) return;
      graph.edges.push([from, to, `${weighted ? Math.ceil(9 * random()) : 1}`]);
    }),
  );
  return { ...graph, starts: graph.nodes.slice(0, 1), goals: graph.nodes.slice(-1) };
}

/**
 * Park and Miller's numbers between 0 and 1.
 * @param {number} seed
 */
function minimalStandard(seed) {
  const [MULTIPLIER, MODULUS] = [48271, 2 ** 31 - 1];
  let state = (seed % (MODULUS - 1)) + 1;
  return () => (state = (state * MULTIPLIER) % MODULUS) / MODULUS;
}
