// Finding and making elements. Text only ever goes in as text.

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function find(id, kind) {
  /** @type {unknown} */
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {Kind} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * A heading cell of a table.
 * @param {"row" | "col"} scope
 * @param {string} text
 */
export function heading(scope, text) {
  return Object.assign(make("th", "", text), { scope });
}

/**
 * The names whose conditions hold, as a `class` attribute.
 * @param {Record<string, boolean>} conditions
 */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/** The page's unit of length in pixels, which grows on a projector. */
export function remSize() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}
