// The queue as a line of chips: its two ends, or when it is opened, all of it.

import { button, classes, make, part, remSize } from "./dom.js";
import { shortDistance } from "./timeline.js";

/** The letters after which `search.css` cuts a name, and the chips that each opening adds. */
const LONGEST_CHIP = 24;
const OPENED_CHIPS = 500;

/**
 * Returns a function that shows the queue of a frame.
 * @param {HTMLElement} root
 * @param {SearchRun} run
 * @param {Say} say
 */
export function queueOn(root, run, say) {
  const [list, { names, method }] = [part(root, "waiting-line"), run];
  const hasNumbers = method === "deque" || method === "heap";
  let opened = 0;

  const show = (/** @type {Frame} */ frame) => {
    const { queue, moment, newest } = frame;
    const chip = (/** @type {Moment} */ entry) => {
      const style = classes({
        chip: true,
        new: entry === moment,
        stale: entry !== newest[entry.state],
      });
      const item = make("li", style, make("span", "", names[entry.state]));
      if (hasNumbers) item.append(make("small", "", shortDistance(run, entry.distance)));
      item.dataset.name = item.title = names[entry.state];
      return item;
    };
    const toggle = (/** @type {string} */ text, /** @type {number} */ chips) => {
      const control = button("", text, () => {
        opened = chips;
        show(frame);
        list.querySelector("button")?.focus({ preventScroll: true });
      });
      control.ariaExpanded = `${chips === 0}`;
      return make("li", "gap", control);
    };
    const lettersOf = (/** @type {Moment} */ { state, distance }) =>
      Math.min(names[state].length, LONGEST_CHIP) +
      (hasNumbers ? shortDistance(run, distance).length + 1 : 0);
    const letters = queue.reduce((most, entry) => Math.max(most, lettersOf(entry)), 1);
    const chipWidth = (0.57 * letters + 1.5) * remSize();
    const fitsWhole = queue.length <= Math.max(list.clientWidth / chipWidth, opened, 2);
    const room = opened || (list.clientWidth - 6 * remSize()) / chipWidth;
    const end = Math.max(1, Math.floor(room / 2));
    const more = () =>
      toggle(say("page.more", { more: queue.length - 2 * end }), opened + OPENED_CHIPS);
    const items = fitsWhole
      ? queue.map(chip)
      : [...queue.slice(0, end).map(chip), more(), ...queue.slice(-end).map(chip)];
    if (queue.length === 0) items.push(make("li", "gap", say("page.empty")));
    if (opened) items.unshift(toggle(say("page.less"), 0));
    list.classList.toggle("is-open", opened > 0);
    list.replaceChildren(...items);
    part(root, "length").textContent = `${queue.length}`;
  };
  return show;
}
