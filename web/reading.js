// Reading an input for an editor, which can take more than `solve` can.

import { Refusal } from "./engine.js";

/**
 * Whether any case is a puzzle or a question.
 * @param {Reading} reading
 */
export const isUnderstood = ({ cases }) =>
  cases.some(({ model, fault }) => model || fault?.choices?.length);

/**
 * Reads an input. If it is refused as a whole, that is its one case.
 * @param {Kind} kind
 * @param {Ask} ask
 * @param {Asking} asking
 */
export async function readAs(kind, ask, { input, options = [] }) {
  /** @type {(verb: string, ...more: Setting[]) => Promise<Reading>} */
  const read = (verb, ...more) =>
    ask(verb, { input, options: [...options, ...more] }).catch((error) => {
      if (!(error instanceof Refusal) || error.isStop) throw error;
      return { cases: [{ line: 1, fault: error.fault }], hasMore: false, notes: [] };
    });
  const reading = await read("read");
  if (kind === "graph") keepWeights(reading, await read("read", ["weighted", "true"]));
  // The editor can place the ends of a maze that gives none. A fault that points at some text may
  // be about words that give one, which reading only the ground would pass over.
  const blamesText = reading.cases.some(({ fault }) => fault?.excerpt);
  if (kind !== "maze" || isUnderstood(reading) || blamesText) return reading;
  const ground = await read("read-ground");
  return isUnderstood(ground) ? ground : reading;
}

/**
 * Gives graphs the weights that their input has, for when the editor is told to use them.
 * @param {Reading} reading
 * @param {Reading} weighted
 */
function keepWeights(reading, weighted) {
  const outline = (/** @type {GraphModel} */ { nodes, edges }) =>
    JSON.stringify([nodes, edges.map(([from, to]) => [from, to])]);
  reading.cases.forEach(({ model }, at) => {
    const [own, other] = /** @type {(GraphModel | undefined)[]} */ ([
      model,
      weighted.cases[at]?.model,
    ]);
    if (own && other && outline(own) === outline(other)) own.edges = other.edges;
  });
}
