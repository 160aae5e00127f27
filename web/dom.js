// Builds elements. Nothing here parses HTML, so a name stays text whatever it holds.

/** @typedef {Node | string | null | undefined | false} Child Text, a node, or nothing. */

/**
 * `true` sets a bare attribute, and `false` or `undefined` none. A function listens, as in
 * `{ onclick }`. `style` is an object, since a page's security policy refuses style attributes.
 * @typedef {Record<string, Setting>} Attributes
 * @typedef {string | number | boolean | undefined | EventListener | Styles} Setting
 * @typedef {Record<string, string | number>} Styles
 */

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {Setting} value
 */
function apply(element, name, value) {
  if (typeof value === "function") {
    element.addEventListener(name.slice("on".length), value);
  } else if (typeof value === "object") {
    for (const [property, setting] of Object.entries(value)) {
      element.style.setProperty(property, String(setting));
    }
  } else if (value !== undefined && value !== false) {
    element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * Replaces all that is in an element.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => child || []));
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    apply(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}
