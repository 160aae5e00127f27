// Heat maps in one hue. base.css styles them.

import { html } from "hannan/dom.js";

/** @import { Child } from "hannan/dom.js" */

/** From here up, the surface's colour is easier to read on a cell than the text's. */
const STRONG = 0.68;

/**
 * @param {number} level From 0 for the faintest to 1.
 * @param {string} title
 * @param {Child} content
 */
export function heatCell(level, title, content) {
  const style = { "--level": level.toFixed(2) };
  return html("td", { class: level >= STRONG ? "heat strong" : "heat", title, style }, content);
}

/**
 * The key to the colours.
 * @param {string} faintest
 * @param {string} strongest
 */
export function ramp(faintest, strongest) {
  return html("p", { class: "ramp muted" }, faintest, html("span"), strongest);
}
