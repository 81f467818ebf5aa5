// The replay of the puzzle that is being edited, in the replay page's own views.

import { find, make } from "#views/dom.js";
import { showReplay } from "#views/replay.js";
import { input, labelled, segments } from "./controls.js";
import { Engine } from "./engine.js";
import { reporting } from "./fault.js";
import { say } from "./language.js";

const engine = new Engine();
/** @type {Record<string, boolean>} The switches of `explain` for a search. */
const switches = { "no-goal": false, "depth-first": false };
/** @type {"hint" | "explain"} */
let sudokuVerb = "hint";

/**
 * Shows the replay and its options until `signal` is raised, and returns a function that redraws it.
 * @param {Kind} kind
 * @param {unknown} model
 * @param {AbortSignal} signal
 */
export function watch(kind, model, signal) {
  let closing = new AbortController();
  /** @type {import("#views/player.js").Player | undefined} */
  let player;
  const close = () => {
    closing.abort();
    engine.stop();
    player = undefined;
    find("replay").replaceChildren();
  };
  const play = () =>
    reporting(find("refusal"), async () => {
      close();
      closing = new AbortController();
      const verb = kind === "sudoku" ? sudokuVerb : "explain";
      /** @type {Data} */
      const data = await engine.about(kind)(verb, { model, options: optionsOf(kind, verb) });
      const stage = make("div", "");
      find("replay").append(make("p", "aside", make("b", "", `${data.title}. `), data.task), stage);
      player = showReplay(stage, data, closing.signal, () => {});
      player.jump(0);
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
    });
  find("showing").replaceChildren(...controlsOf(kind, play));
  signal.addEventListener("abort", close);
  signal.addEventListener("abort", () => find("showing").replaceChildren());
  void play();
  return () => player?.show();
}

/**
 * @param {Kind} kind
 * @param {string} verb
 * @returns {Setting[]}
 */
function optionsOf(kind, verb) {
  if (kind === "sudoku") return verb === "hint" ? [["all", "true"]] : [];
  return Object.entries(switches).map(([name, isOn]) => [name, `${isOn}`]);
}

/**
 * @param {Kind} kind
 * @param {() => void} play
 */
function controlsOf(kind, play) {
  if (kind === "sudoku") {
    const choose = (/** @type {typeof sudokuVerb} */ verb) => {
      sudokuVerb = verb;
      play();
    };
    return [segments(make("div", "segments"), "watch", ["hint", "explain"], sudokuVerb, choose)];
  }
  return Object.keys(switches).map((name) => {
    const box = input(name, { type: "checkbox", checked: switches[name] });
    box.onchange = () => {
      switches[name] = box.checked;
      play();
    };
    return labelled(say(`option.${name}`), box);
  });
}
