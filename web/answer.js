// The banner: it follows the edits with the answer to the latest.

import { find } from "#views/dom.js";
import { Engine, Refusal, Superseded } from "./engine.js";
import { worded } from "./fault.js";
import { say } from "./language.js";

/** Work on an older model may go on this many milliseconds, since a new worker costs more. */
const PATIENCE = 200;

const engine = new Engine();
/** @type {(() => Promise<void>) | undefined} */
let next;
let isRunning = false;
let timer = 0;

/**
 * @template Model
 * @param {Kind} kind
 * @param {Editor<Model>} editor
 * @param {Desk<Model>} desk
 */
export function follow(kind, editor, desk) {
  const model = desk.model();
  const tell = (/** @type {Verdict} */ verdict) => {
    if (desk.signal.aborted) return;
    show(verdict);
    find("answer").ariaBusy = `${model !== desk.model()}`;
    desk.redraw();
  };
  find("answer").ariaBusy = "true";
  next = async () => {
    try {
      await editor.answer(model, engine.about(kind), tell);
    } catch (error) {
      if (error instanceof Superseded) return;
      if (!(error instanceof Refusal)) throw error;
      const detail = worded(error.message).join("");
      tell({ headline: say("answer.unknown"), detail, isBad: true });
    }
  };
  if (isRunning) timer ||= setTimeout(() => engine.stop(), PATIENCE);
  else void runLatest();
}

async function runLatest() {
  isRunning = true;
  try {
    for (let work; (work = next);) {
      next = undefined;
      await work();
      clearTimeout(timer);
      timer = 0;
    }
  } finally {
    isRunning = false;
  }
}

/** @param {Verdict} verdict */
function show({ headline, detail = "", isBad = false }) {
  find("headline").textContent = headline;
  find("detail").textContent = detail;
  find("answer").classList.toggle("is-bad", isBad);
}

/**
 * What is said of the answer of `solve` on a lock, a maze or a graph.
 * @param {{ distance: number | null, path: unknown[] | null, reason?: string }} solved
 * @param {boolean} hasCosts
 * @returns {Verdict}
 */
export function routeVerdict({ distance, path, reason }, hasCosts = false) {
  if (!path) return { headline: say("answer.none"), detail: say(`reason.${reason}`), isBad: true };
  const moves = say("answer.moves", { moves: path.length - 1 });
  if (!hasCosts) return { headline: moves };
  return { headline: say("answer.cost", { cost: `${distance}` }), detail: moves };
}
