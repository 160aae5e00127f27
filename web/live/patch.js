// Redraws in place, so that an update takes away no focus, selection or half-made click.

import { html } from "hannan/dom.js";

/** @import { Child } from "hannan/dom.js" */

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
function copyAttributes(shown, wanted) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === null) {
      shown.removeAttribute(name);
    } else if (name === "style") {
      shown.style.cssText = value;
    } else if (value !== shown.getAttribute(name)) {
      shown.setAttribute(name, value);
    }
  }
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function copyChildren(shown, wanted) {
  const old = [...shown.childNodes];
  const fresh = [...wanted.childNodes];
  for (const [index, child] of fresh.entries()) {
    const twin = old[index];
    if (!twin) {
      shown.append(child);
    } else if (twin instanceof HTMLElement && twin.nodeName === child.nodeName) {
      copyAttributes(twin, /** @type {HTMLElement} */ (child));
      copyChildren(twin, /** @type {HTMLElement} */ (child));
    } else if (!twin.isEqualNode(child)) {
      twin.replaceWith(child);
    }
  }
  old.slice(fresh.length).forEach((child) => child.remove());
}

/**
 * Like `fill`, but keeps the elements that are there. They keep their listeners too, so listen on
 * `element` instead. The focus follows an `id` that moves.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function patch(element, ...children) {
  const focused = document.activeElement?.id;
  copyChildren(element, html("div", {}, ...children));
  if (focused && focused !== document.activeElement?.id) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}
