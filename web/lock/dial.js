// Wheels that can be turned, and a field that holds the same code.

import { button, make } from "#views/dom.js";
import { showWheels } from "#views/wheels.js";
import { input } from "../controls.js";
import { say } from "../language.js";

const RADIX = 36;

export class Dial {
  wheels = Object.assign(make("div", "lock"), { role: "group" });
  text = input("code", { ariaLabel: say("lock.code") });
  /** The last whole code that was dialled or typed. */
  code = "";
  /** @type {number[]} */
  slots = [];
  /** The slots and the target that the wheels were made for. */
  built = "";
  /** @type {ReturnType<typeof showWheels>} */
  setWheels = () => {};

  /** @param {() => void} onTurn */
  constructor(onTurn) {
    this.onTurn = onTurn;
    this.text.oninput = () => {
      if (this.isValid) this.code = this.text.value.trim().toLowerCase();
      onTurn();
    };
  }

  /** Whether the field holds a code of this lock. */
  get isValid() {
    const symbols = [...this.text.value.trim()];
    const fits = (/** @type {number} */ count, /** @type {number} */ at) =>
      parseInt(symbols[at], RADIX) < count;
    return symbols.length === this.slots.length && this.slots.every(fits);
  }

  /** @param {LockModel} lock */
  show({ slots, start, target }) {
    if (`${slots}` !== `${this.slots}`) this.code = this.text.value = start;
    this.slots = slots;
    if (this.built !== `${slots} ${target}`) {
      this.built = `${slots} ${target}`;
      this.setWheels = showWheels(this.wheels, say, slots, target);
      this.wheels
        .querySelectorAll(".wheel")
        .forEach((wheel, at) => wheel.append(this.key(at, -1), this.key(at, 1)));
    }
    this.text.ariaInvalid = `${!this.isValid}`;
    this.setWheels(this.code, this.code);
  }

  /**
   * A button over one half of a wheel.
   * @param {number} wheel
   * @param {number} turn
   */
  key(wheel, turn) {
    const way = turn > 0 ? "forward" : "back";
    const key = button(way, "", () => {
      const [symbols, count] = [[...this.code], this.slots[wheel]];
      symbols[wheel] = ((parseInt(symbols[wheel], RADIX) + turn + count) % count).toString(RADIX);
      this.code = this.text.value = symbols.join("");
      this.onTurn();
    });
    return Object.assign(key, { ariaLabel: say(`lock.${way}`, { wheel: wheel + 1 }) });
  }
}
