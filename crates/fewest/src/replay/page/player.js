// The controls: buttons, slider and keyboard all choose a step of one view.

import { find } from "./dom.js";

/** Steps a second. Only speeds that take over a second to play the whole run are offered. */
const RATES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000];
const LEAST_FIRST_RATE = 2;
/** The first speed plays a run within this many seconds. */
const PATIENCE = 45;
/** Steps that come faster than this cannot be told apart, so layers are better where they are few. */
const BLURRED_RATE = 50;
/** The value of the speed that plays a layer each second. */
const BY_LAYER = "layer";
/** Controls that use the replay's keys themselves, however they got the focus. */
const TYPED_IN = "textarea, input:not([type=range], [type=checkbox], [type=radio]), dialog *";

export class Player {
  step = 0;
  /** The animation frame that is awaited while playing, or 0. */
  playing = 0;
  /** Whether the focus is where the Tab key put it. If a click did, the keys are the replay's. */
  isTabbed = false;
  slider = find("slider", HTMLInputElement);
  speed = find("speed", HTMLSelectElement);

  /**
   * @param {View} view
   * @param {Say} say
   * @param {AbortSignal} signal
   * @param {(step: number) => void} onStep
   */
  constructor(view, say, signal, onStep) {
    this.view = view;
    this.say = say;
    this.onStep = onStep;
    this.slider.max = `${view.last}`;
    this.offerSpeeds();
    for (const [id, act] of Object.entries(this.actions)) find(id).addEventListener("click", act);
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    this.speed.addEventListener("change", () => this.isTabbed || this.speed.blur());
    addEventListener("pointerdown", () => (this.isTabbed = false), { signal });
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("resize", () => this.show(), { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(this.playing));
  }

  offerSpeeds() {
    const { last, stops } = this.view;
    const rates = RATES.filter((rate) => rate <= Math.max(last, LEAST_FIRST_RATE));
    for (const rate of rates)
      this.speed.add(new Option(this.say("page.rate", { rate }), `${rate}`));
    if (stops.length > 0) this.speed.add(new Option(this.say("page.pace"), BY_LAYER));
    const fitting =
      rates.find((rate) => rate >= LEAST_FIRST_RATE && rate * PATIENCE >= last) ?? rates.at(-1);
    const hasFewLayers = stops.length > 2 && stops.length <= PATIENCE;
    this.speed.value = Number(fitting) > BLURRED_RATE && hasFewLayers ? BY_LAYER : `${fitting}`;
  }

  nextStop() {
    return this.view.stops.find((stop) => stop > this.step) ?? Infinity;
  }

  /** What each button does, by its id. */
  actions = {
    first: () => this.jump(0),
    "layer-back": () => this.jump(this.view.stops.findLast((stop) => stop < this.step) ?? 0),
    back: () => this.jump(this.step - 1),
    play: () => (this.playing ? this.pause() : this.play()),
    forward: () => this.jump(this.step + 1),
    "layer-forward": () => this.jump(this.nextStop()),
    last: () => this.jump(Infinity),
  };

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, shiftKey, target } = event;
    if (key === "Tab") this.isTabbed = true;
    const isOn = (/** @type {string} */ kinds) =>
      target instanceof Element && target.matches(kinds);
    const isControl = isOn(
      key === " " ? "select, button, summary, input:not([type=range])" : "select",
    );
    const isTaken = event.defaultPrevented || isOn(TYPED_IN) || (this.isTabbed && isControl);
    const act = {
      ArrowLeft: this.actions[shiftKey ? "layer-back" : "back"],
      ArrowRight: this.actions[shiftKey ? "layer-forward" : "forward"],
      Home: this.actions.first,
      End: this.actions.last,
      " ": this.actions.play,
    }[key];
    if (!act || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // Some browsers work a control when the key comes up, whatever was done when it went down.
    if (isControl && target instanceof HTMLElement) target.blur();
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
      const byLayer = this.speed.value === BY_LAYER;
      due += Math.min((now - then) / 1000, 0.25) * (byLayer ? 1 : Number(this.speed.value));
      then = now;
      if (due >= 1) this.show(byLayer ? this.nextStop() : this.step + Math.floor(due));
      due %= 1;
      if (this.step === this.view.last) this.pause();
      else this.playing = requestAnimationFrame(tick);
    };
    this.playing = requestAnimationFrame(tick);
    find("play").textContent = this.say("page.pause");
    // A screen reader could not keep up.
    find("sentence").ariaLive = "off";
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    find("play").textContent = this.say("page.play");
    find("sentence").ariaLive = "polite";
  }

  show(step = this.step) {
    const [{ last }, { say }] = [this.view, this];
    this.step = Math.min(Math.max(step, 0), last);
    find("sentence").textContent = this.view.show(this.step);
    this.slider.value = `${this.step}`;
    this.slider.ariaValueText = say("page.position", { step: this.step, last });
    find("position").textContent = this.slider.ariaValueText;
    find("position").style.minWidth = `${say("page.position", { step: last, last }).length}ch`;
    this.onStep(this.step);
  }
}
