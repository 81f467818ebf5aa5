// The replay page: it plays the recording that it holds, and keeps the step in its address.

import { find } from "./dom.js";
import { speaker, translate } from "./phrases.js";
import { showReplay } from "./replay.js";
import { followTheme } from "./theme.js";

/** Browsers limit how often the address may change, so it waits this many milliseconds. */
const ADDRESS_DELAY = 150;
let addressTimer = 0;

function stepInAddress() {
  return Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

/** @param {number} step */
function keepInAddress(step) {
  // A page inside a notebook has no address of its own.
  if (location.protocol === "about:" || location.protocol === "data:") return;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    if (step !== stepInAddress()) history.replaceState(null, "", `#step=${step}`);
  }, ADDRESS_DELAY);
}

function start() {
  /** @type {Data} */
  const data = JSON.parse(find("data").textContent ?? "");
  document.title = find("title").textContent = data.title;
  find("task").textContent = data.task;
  translate(document, speaker(data.phrases));
  followTheme(find("theme"), () => player.show());
  const player = showReplay(find("replay"), data, new AbortController().signal, keepInAddress);
  player.jump(stepInAddress());
  addEventListener("hashchange", () => player.jump(stepInAddress()));
}

start();
