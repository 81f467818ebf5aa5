// A form for the options that the library lists.

import { input, labelled, menu } from "../controls.js";
import { language, say, sayOr } from "../language.js";

export class Form {
  /** @type {Record<string, Map<string, string>>} What was entered for each kind of puzzle. */
  entered = {};
  /** @type {Field[]} */
  fields = [];
  values = new Map();
  kind = "";
  shown = "";

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(root, onChange) {
    this.root = root;
    this.onChange = onChange;
  }

  /**
   * Shows the fields of a puzzle, and says whether they were another's or in another language.
   * @param {Kind} kind
   * @param {Field[]} fields
   */
  turnTo(kind, fields) {
    if (this.shown === `${kind} ${language()}`) return false;
    [this.kind, this.shown] = [kind, `${kind} ${language()}`];
    [this.fields, this.values] = [fields, (this.entered[kind] ??= new Map())];
    const rows = fields.map((field) => labelled(this.labelOf(field.name), this.controlOf(field)));
    this.root.replaceChildren(...rows);
    this.values.forEach((value, name) => this.set(name, value));
    return true;
  }

  /** @param {string} name */
  labelOf(name) {
    return sayOr([`option.${this.kind}.${name}`, `option.${name}`], name);
  }

  /** @param {Field} field */
  controlOf({ name, choices = [], isSwitch, default: usual }) {
    // A default that is more than a number is a phrase in English.
    const placeholder = /^[\dx]+$/.test(usual ?? "") ? `${usual}` : say("default");
    /** @type {[string, string][]} */
    const named = choices.map((value) => [value, sayOr([`choice.${value}`], value)]);
    /** @type {HTMLInputElement | HTMLSelectElement} */
    let control = input(name, isSwitch ? { type: "checkbox" } : { placeholder });
    if (named.length > 0) control = menu(name, [["", say("default")], ...named]);
    control.onchange = () => {
      const isOn = control instanceof HTMLInputElement && control.checked;
      this.values.set(name, isSwitch ? (isOn ? "true" : "") : control.value);
      this.onChange();
    };
    return control;
  }

  /** @param {string} name */
  control(name) {
    return [...this.root.querySelectorAll("input, select")]
      .filter((it) => it instanceof HTMLInputElement || it instanceof HTMLSelectElement)
      .find((it) => it.name === name);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    this.values.set(name, value);
    const control = this.control(name);
    if (control instanceof HTMLInputElement && control.type === "checkbox")
      control.checked = !!value;
    else if (control) control.value = value;
  }

  /** @param {string} name */
  reveal(name) {
    this.root.closest("details")?.setAttribute("open", "");
    this.control(name)?.focus();
  }

  /** @returns {Setting[]} */
  settings() {
    return [...this.values].flatMap(([name, text]) => {
      const separator = this.fields.find((field) => field.name === name)?.separator;
      const values = separator
        ? text.split(separator).map((/** @type {string} */ it) => it.trim())
        : [text];
      return values.filter(Boolean).map((/** @type {string} */ value) => [name, value]);
    });
  }
}
