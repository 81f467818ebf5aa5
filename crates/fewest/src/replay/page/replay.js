// A whole replay in an element: its controls, its view and its summary.

import { copyOf, find, make } from "./dom.js";
import { lessonView } from "./lesson.js";
import { speaker, translate } from "./phrases.js";
import { Player } from "./player.js";
import { raceView } from "./race.js";
import { searchView } from "./search.js";
import { checkView } from "./sudoku.js";

/**
 * @param {HTMLElement} root
 * @param {Data} data
 * @param {AbortSignal} signal Raised to close the replay.
 * @param {(step: number) => void} onStep
 */
export function showReplay(root, data, signal, onStep) {
  const say = speaker(data.phrases);
  root.replaceChildren(copyOf("player"));
  if (!data.rival) find("stage").append(copyOf(data.run.kind));
  translate(root, say);
  find("work").textContent = `${data.conclusion} ${data.work}`;
  const points = data.points.map(([name, text]) => make("li", "", make("b", "", name), ` ${text}`));
  find("points").append(...points);
  find("summary").hidden = points.length === 0;
  return new Player(viewOf(find("stage"), data, say, signal), say, signal, onStep);
}

/**
 * @param {HTMLElement} stage
 * @param {Data} data
 * @param {Say} say
 * @param {AbortSignal} signal
 */
function viewOf(stage, data, say, signal) {
  const [{ run, rival }, voice] = [data, { say, conclusion: data.conclusion }];
  if (rival) return raceView(stage, [data, rival], signal);
  if (run.kind === "search") return searchView(stage, run, voice, signal);
  return run.kind === "check" ? checkView(stage, run, voice) : lessonView(stage, run, voice);
}
