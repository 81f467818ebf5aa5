// The lock itself: wheels that turn to the combination being looked at.

import { make } from "./dom.js";

const RADIX = 36;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The turn between two neighbouring codes, with its arithmetic if the wheel wraps.
 * @param {Say} say
 * @param {number[]} slots
 * @param {string} from
 * @param {string} to
 */
export function describeTurn(say, slots, from, to) {
  const wheel = [...from].findIndex((symbol, at) => symbol !== to[at]);
  const [old, now] = [from, to].map((code) => parseInt(code[wheel], RADIX));
  const isForward = (old + 1) % slots[wheel] === now;
  const turn = say(isForward ? "wheel.forward" : "wheel.back", { wheel: wheel + 1 });
  const wraps = isForward ? now < old : now > old;
  return wraps ? `${turn}: (${old} ${isForward ? "+" : "−"} 1) mod ${slots[wheel]} = ${now}` : turn;
}

/**
 * Shows the lock, and returns a function that sets it to `code`, lighting what differs from `base`.
 * @param {HTMLElement} lock
 * @param {Say} say
 * @param {number[]} slots
 * @param {string | undefined} target
 */
export function showWheels(lock, say, slots, target) {
  const drums = slots.map(() => make("div", "drum"));
  const wheels = drums.map((drum) => make("div", "wheel", drum));
  lock.replaceChildren(make("div", "shackle"), make("div", "case", ...wheels));
  if (target) lock.append(make("p", "", `${say("page.goal")} `, make("b", "", target)));
  lock.hidden = false;
  let shown = "";
  return (/** @type {string} */ code, /** @type {string} */ base) => {
    lock.ariaLabel = say("page.wheels", { state: code });
    lock.classList.toggle("open", code === target && code === base);
    slots.forEach((count, at) => {
      wheels[at].classList.toggle("turned", code[at] !== base[at]);
      if (code[at] !== shown[at]) spin(drums[at], count, shown[at] ?? code[at], code[at]);
    });
    shown = code;
  };
}

/**
 * @param {HTMLElement} drum
 * @param {number} count The slots on the wheel.
 * @param {string} from
 * @param {string} to
 */
function spin(drum, count, from, to) {
  const [old, now] = [from, to].map((symbol) => parseInt(symbol, RADIX));
  const face = (/** @type {number} */ offset) =>
    make("span", "", ((now + offset + count) % count).toString(RADIX));
  drum.replaceChildren(...[-2, -1, 0, 1, 2].map(face));
  if (stillness.matches || old === now) return;
  const way = (now - old + count) % count <= count / 2 ? 1 : -1;
  drum.animate({ translate: [`0 ${20 * way}%`, "0 0"] }, { duration: 220, easing: "ease-out" });
}
