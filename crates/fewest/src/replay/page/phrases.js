// Phrases in the page's language. The gaps in a phrase are those of `phrases/mod.rs`.

import { make } from "./dom.js";

/**
 * @param {Record<string, string>} phrases
 * @returns {Say}
 */
export function speaker(phrases) {
  const language = document.documentElement.lang;
  const [plurals, numbers] = [new Intl.PluralRules(language), new Intl.NumberFormat(language)];
  const order = language === "ru" ? ["one", "few", "many"] : ["one", "other"];
  return (key, values = {}) =>
    phrases[key].replace(/\{(.*?)\}/g, (_, /** @type {string} */ gap) => {
      const [name, ...forms] = gap.split("|");
      const count = Number(values[name]);
      if (forms.length === 0 || !Number.isSafeInteger(count)) return String(values[name]);
      const noun = forms[order.indexOf(plurals.select(count))];
      return numbers.format(count) + (noun ? ` ${noun}` : "");
    });
}

/**
 * Gives the elements that name a phrase their text, or their label.
 * @param {ParentNode} root
 * @param {Say} say
 */
export function translate(root, say) {
  for (const element of root.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of root.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(element.getAttribute("data-label") ?? "");
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
}

/**
 * Adds to a legend. Each name is both a phrase and the style of its sample.
 * @param {HTMLElement} legend
 * @param {Say} say
 * @param {string[]} names
 */
export function showLegend(legend, say, names) {
  const entry = (/** @type {string} */ name) => {
    const letter = name === "start" || name === "goal" ? say(`tag.${name}`) : "";
    return make("li", "", make("span", `sample ${name}`, letter), say(`page.${name}`));
  };
  legend.append(...names.map(entry));
}
