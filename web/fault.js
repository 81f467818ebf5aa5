// Errors and questions, shown where their cause is.

import { button, make } from "#views/dom.js";
import { Refusal, Superseded } from "./engine.js";
import { say, sayOr } from "./language.js";

/** `crates/fewest-web` writes a setting between two of these. */
const MARK = "\ue000";

/**
 * @typedef {object} Remedies
 * @property {(setting: Setting) => void} [choose] Takes the answer to a question.
 * @property {import("./cards/form.js").Form} [form] The fields of the options.
 * @property {(fault: Fault) => void} [locate] Goes to the place in the input.
 */

/**
 * A sentence of the library's, in which each option has the name of its field.
 * @param {string} text
 * @param {Remedies} remedies
 */
export function worded(text, { form } = {}) {
  return text.split(MARK).map((part, at) => {
    if (at % 2 === 0) return part;
    const [name, ...value] = part.split("=");
    const label = [form?.labelOf(name) ?? sayOr([`option.${name}`], name), ...value].join(": ");
    return form?.control(name) ? button("link", label, () => form.reveal(name)) : `“${label}”`;
  });
}

/**
 * @param {Fault} fault
 * @param {Remedies} remedies
 */
export function faultView(fault, remedies = {}) {
  const { message, help, line, excerpt, choices = [] } = fault;
  const { choose, locate } = remedies;
  const view = make("div", choices.length > 0 ? "fault question" : "fault");
  const lead =
    line && locate ? [button("link", say("line", { line }), () => locate(fault)), " "] : [];
  view.append(make("p", "", ...lead, ...worded(message, remedies)));
  if (excerpt) view.append(make("pre", "", excerpt[0], make("mark", "", excerpt[1]), excerpt[2]));
  if (choose && choices.length > 0) {
    view.append(
      ...choices.map(({ meaning, option }) => button("choice", meaning, () => choose(option))),
    );
  } else if (help) view.append(make("p", "aside", ...worded(help, remedies)));
  return view;
}

/**
 * Does `work`, and shows in `place` why it could not be done.
 * @param {HTMLElement} place
 * @param {() => Promise<void>} work
 * @param {Remedies} [remedies]
 */
export async function reporting(place, work, remedies) {
  place.replaceChildren();
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) place.replaceChildren(faultView(error.fault, remedies));
    else if (!(error instanceof Superseded)) throw error;
  }
}
