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
 * The element of a class within `root`, for a view that may be on the page twice.
 * @template {Element} [Kind=HTMLElement]
 * @param {Element} root
 * @param {string} name
 * @param {new () => Kind} [kind]
 */
export function part(root, name, kind) {
  /** @type {unknown} */
  const found = root.querySelector(`.${name}`);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the view has no .${name}`);
  return /** @type {Kind} */ (found);
}

/** @param {string} id */
export function copyOf(id) {
  return document.importNode(find(id, HTMLTemplateElement).content, true);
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
 * @param {string} className
 * @param {Node | string} content
 * @param {() => void} act
 */
export function button(className, content, act) {
  return Object.assign(make("button", className, content), { type: "button", onclick: act });
}

/**
 * An element of SVG.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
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
