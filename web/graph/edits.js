// What can be done to a graph. A node is its place in `nodes`.

/**
 * The first of A to Z, or else of the numbers, that names no node.
 * @param {GraphModel} graph
 */
export function freeName({ nodes }) {
  const taken = new Set(nodes);
  const names = [
    ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    ...Array.from([0, ...nodes], (_, at) => `${at + 1}`),
  ];
  return `${names.find((name) => !taken.has(name))}`;
}

/**
 * @param {GraphModel} graph
 * @param {string} name
 * @param {[number, number]} place
 * @returns {GraphModel}
 */
export function withNode(graph, name, place) {
  if (graph.nodes.includes(name)) return graph;
  return {
    ...graph,
    nodes: [...graph.nodes, name],
    places: graph.places && [...graph.places, place],
  };
}

/**
 * @param {GraphModel} graph
 * @param {number} node
 * @returns {GraphModel}
 */
export function withoutNode(graph, node) {
  const isOther = (/** @type {string} */ name) => name !== graph.nodes[node];
  const renumbered = (/** @type {number} */ end) => (end > node ? end - 1 : end);
  const kept = graph.edges.filter(([from, to]) => from !== node && to !== node);
  return {
    ...graph,
    nodes: graph.nodes.filter(isOther),
    edges: kept.map(([from, to, weight]) => [renumbered(from), renumbered(to), weight]),
    starts: graph.starts.filter(isOther),
    goals: graph.goals.filter(isOther),
    places: graph.places && graph.places.toSpliced(node, 1),
  };
}

/**
 * Whether an edge can be followed from one node to another.
 * @param {GraphModel} graph
 * @param {Edge} edge
 * @param {number} from
 * @param {number} to
 */
export function joins({ directed }, [one, other], from, to) {
  return (one === from && other === to) || (!directed && one === to && other === from);
}

/**
 * Joins two nodes with an edge of a weight, or parts them if they have that edge.
 * @param {GraphModel} graph
 * @param {number} from
 * @param {number} to
 * @param {string} weight
 * @returns {GraphModel}
 */
export function withEdgeToggled(graph, from, to, weight) {
  const old = graph.edges.filter((edge) => joins(graph, edge, from, to));
  const others = graph.edges.filter((edge) => !old.includes(edge));
  const isThere = old.some((edge) => !graph.weighted || Number(edge[2]) === Number(weight));
  return {
    ...graph,
    edges: isThere ? others : [...others, [from, to, graph.weighted ? weight : "1"]],
  };
}

/**
 * A place for a new node, as far from the others as a few tries find.
 * @param {[number, number][]} places
 * @param {() => number} random
 */
export function freePlace(places, random = Math.random) {
  const TRIES = 24;
  const tries = Array.from(
    { length: TRIES },
    () => /** @type {[number, number]} */ ([random(), random()]),
  );
  const room = (/** @type {[number, number]} */ place) =>
    Math.min(...places.map((other) => apart(place, other)));
  return tries.reduce((best, place) => (room(place) > room(best) ? place : best));
}

/** The drawing's longer side over its shorter one. */
export const ASPECT = 1.6;

/**
 * @param {[number, number]} one
 * @param {[number, number]} other
 */
export const apart = (one, other) => Math.hypot(ASPECT * (one[0] - other[0]), one[1] - other[1]);
