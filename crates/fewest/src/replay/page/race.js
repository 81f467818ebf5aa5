// Two searches of one puzzle side by side, a step of each at a time.

import { copyOf, make } from "./dom.js";
import { speaker, translate } from "./phrases.js";
import { searchView } from "./search.js";

/**
 * @param {HTMLElement} root
 * @param {Data[]} runners The first is the leader, whose layers are the stops.
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function raceView(root, runners, signal) {
  const runs = runners.map(({ run }) => /** @type {SearchRun} */ (run));
  const lanes = runners.map(({ title, phrases, conclusion }) => {
    const [sentence, say] = [make("p", ""), speaker(phrases)];
    const element = make("div", "lane", make("h3", "", title), sentence, copyOf("search"));
    translate(element, say);
    return { element, sentence, voice: { say, conclusion } };
  });
  root.classList.add("race");
  root.append(...lanes.map(({ element }) => element));
  // The leader's conclusion is about both, so its lane ends on its first sentence.
  const [{ voice }] = lanes;
  const both = voice.conclusion;
  voice.conclusion = both.split(/(?<=\.) /)[0];
  const views = lanes.map(({ element, voice }, at) =>
    searchView(element, runs[at], voice, signal, runs[0]),
  );
  const [leader, rival] = views;
  const last = Math.max(leader.last, rival.last);
  return {
    last,
    stops: [
      ...leader.stops,
      ...[leader.last, ...rival.stops].filter((stop) => stop >= leader.last),
    ],
    show(step) {
      views.forEach(
        (view, at) => (lanes[at].sentence.textContent = view.show(Math.min(step, view.last))),
      );
      return step === last ? both : voice.say("page.race");
    },
  };
}
