// The page's data, and its phrases. The gaps in a phrase are those of `phrases/mod.rs`.

import { find, make } from "./dom.js";

/** @type {Data} */
export const data = JSON.parse(find("data").textContent ?? "");

const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language);
const PLURAL_FORMS = language === "ru" ? ["one", "few", "many"] : ["one", "other"];

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  return data.phrases[key].replace(/\{(.*?)\}/g, (_, /** @type {string} */ gap) => {
    const [name, ...forms] = gap.split("|");
    if (forms.length === 0) return String(values[name]);
    const count = Number(values[name]);
    const noun = forms[PLURAL_FORMS.indexOf(plurals.select(count))];
    return numbers.format(count) + (noun ? ` ${noun}` : "");
  });
}

/** Gives the elements that name a phrase their text, or their label. */
export function translate() {
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(element.getAttribute("data-label") ?? "");
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
}

/**
 * Fills the legend. Each name is both a phrase and the style of its sample.
 * @param {string[]} names
 */
export function showLegend(names) {
  const entry = (/** @type {string} */ name) =>
    make("li", "", make("span", `sample ${name}`), say(`page.${name}`));
  find("legend").append(...names.map(entry));
}
