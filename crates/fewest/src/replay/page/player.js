// The controls: buttons, slider, keyboard and address all choose a step of one view.

import { find } from "./dom.js";
import { say } from "./phrases.js";

/** Steps a second. Only speeds that take over a second to play the whole run are offered. */
const RATES = [1, 2, 5, 20, 100, 1000, 10000];
const FIRST_RATE = 2;
/** Browsers limit how often the address may change, so it waits this many milliseconds. */
const ADDRESS_DELAY = 150;

export class Player {
  step = 0;
  /** The animation frame that is awaited while playing, or 0. */
  playing = 0;
  addressTimer = 0;
  slider = find("slider", HTMLInputElement);
  speed = find("speed", HTMLSelectElement);

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.slider.max = `${view.last}`;
    for (const rate of RATES.filter((rate) => rate <= Math.max(view.last, FIRST_RATE))) {
      this.speed.add(new Option(say("page.rate", { rate }), `${rate}`, false, rate === FIRST_RATE));
    }
    for (const [id, act] of Object.entries(this.actions)) find(id).addEventListener("click", act);
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("hashchange", () => this.jump(stepInAddress()));
    this.jump(stepInAddress());
  }

  /** What each button does, by its id. */
  actions = {
    first: () => this.jump(0),
    "layer-back": () => this.jump(this.view.stops.findLast((stop) => stop < this.step) ?? 0),
    back: () => this.jump(this.step - 1),
    play: () => (this.playing ? this.pause() : this.play()),
    forward: () => this.jump(this.step + 1),
    "layer-forward": () => this.jump(this.view.stops.find((stop) => stop > this.step) ?? Infinity),
    last: () => this.jump(Infinity),
  };

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, shiftKey, target } = event;
    const isTaken =
      target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
    const act = {
      ArrowLeft: this.actions[shiftKey ? "layer-back" : "back"],
      ArrowRight: this.actions[shiftKey ? "layer-forward" : "forward"],
      Home: this.actions.first,
      End: this.actions.last,
      " ": this.actions.play,
    }[key];
    if (!act || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }

  /** @param {number} step */
  jump(step) {
    this.pause();
    this.show(step);
  }

  play() {
    if (this.step === this.view.last) this.show(0);
    // The first step is due at once, so that the button is seen to work.
    let [due, then] = [1, performance.now()];
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not make up for them when it is back.
      due += Math.min((now - then) / 1000, 0.25) * Number(this.speed.value);
      then = now;
      if (due >= 1) this.show(this.step + Math.floor(due));
      due %= 1;
      if (this.step === this.view.last) this.pause();
      else this.playing = requestAnimationFrame(tick);
    };
    this.playing = requestAnimationFrame(tick);
    find("play").textContent = say("page.pause");
    // A screen reader could not keep up.
    find("sentence").ariaLive = "off";
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    find("play").textContent = say("page.play");
    find("sentence").ariaLive = "polite";
  }

  show(step = this.step) {
    const { last } = this.view;
    this.step = Math.min(Math.max(step, 0), last);
    find("sentence").textContent = this.view.show(this.step);
    this.slider.value = `${this.step}`;
    this.slider.ariaValueText = say("page.position", { step: this.step, last });
    find("position").textContent = this.slider.ariaValueText;
    find("position").style.minWidth = `${say("page.position", { step: last, last }).length}ch`;
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => keepInAddress(this.step), ADDRESS_DELAY);
  }
}

function stepInAddress() {
  return Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

/** @param {number} step */
function keepInAddress(step) {
  // A page inside a notebook has no address of its own.
  if (location.protocol === "about:" || location.protocol === "data:") return;
  if (step !== stepInAddress()) history.replaceState(null, "", `#step=${step}`);
}
