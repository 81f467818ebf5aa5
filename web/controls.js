// Small controls that the editors and the cards share.

import { button, make } from "#views/dom.js";
import { say } from "./language.js";

/**
 * Fills `group` with buttons of which one is pressed.
 * @template {string} Name
 * @param {HTMLElement} group
 * @param {string} topic What the keys of their phrases begin with.
 * @param {Name[]} names
 * @param {Name} pressed
 * @param {(name: Name) => void} choose
 */
export function segments(group, topic, names, pressed, choose) {
  const buttons = names.map((name) => {
    const control = button("", say(`${topic}.${name}`), () => {
      for (const other of group.children) other.ariaPressed = `${other === control}`;
      choose(name);
    });
    return Object.assign(control, { value: name, ariaPressed: `${name === pressed}` });
  });
  refill(group, buttons);
  return group;
}

/**
 * An editor's tools.
 * @template {string} Name
 * @param {Name[]} names
 * @param {Name} pressed
 * @param {(name: Name) => void} choose
 */
export function toolbox(names, pressed, choose) {
  const group = Object.assign(make("div", "segments"), { role: "group", ariaLabel: say("tools") });
  return segments(group, "tool", names, pressed, choose);
}

/**
 * A button that is named by a phrase.
 * @param {string} key
 * @param {() => void} act
 */
export const action = (key, act) => Object.assign(button("", say(key), act), { name: key });

/**
 * @param {string} name
 * @param {Partial<HTMLInputElement>} properties
 * @returns {HTMLInputElement}
 */
export function input(name, properties = {}) {
  const plain = { name, autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return Object.assign(make("input", ""), plain, properties);
}

/**
 * @param {string} name
 * @param {[value: string, text: string][]} choices
 */
export function menu(name, choices) {
  const options = choices.map(([value, text]) => new Option(text, value));
  return Object.assign(make("select", "", ...options), { name });
}

/**
 * @param {string} text
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
export function labelled(text, control) {
  const name = make("span", "", text);
  return control.type === "checkbox"
    ? make("label", "switch", control, name)
    : make("label", "", name, control);
}

/**
 * Gives `parent` these children, and returns what it then has. One that has not changed is left
 * alone, so that a press on it is not lost, and the focus stays with the child in its place.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function refill(parent, children) {
  const old = /** @type {HTMLElement[]} */ ([...parent.children]);
  const focused = old.findIndex((child) => child === document.activeElement);
  const kept = children.map((child, at) => (child.isEqualNode(old[at] ?? null) ? old[at] : child));
  old.slice(kept.length).forEach((child) => child.remove());
  kept.forEach((child, at) => {
    if (!old[at]) parent.append(child);
    else if (child !== old[at]) old[at].replaceWith(child);
  });
  kept[Math.min(focused, kept.length - 1)]?.focus({ preventScroll: true });
  return kept;
}

/** @type {Record<string, Place | undefined>} The rows and columns that each arrow key goes. */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
