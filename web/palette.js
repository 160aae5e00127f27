// The colours are variables in base.css, which has a set for light and one for dark.

/** @typedef {number | string} Color A series' index, or a variable's name, such as `muted`. */

export const SERIES_COLORS = 7;

/** @param {Color} color */
function variable(color) {
  return typeof color === "number" ? `--series-${color % SERIES_COLORS}` : `--${color}`;
}

/**
 * For a style, which then follows the scheme by itself.
 * @param {Color} color
 */
export function cssColor(color) {
  return `var(${variable(color)})`;
}

/**
 * For a canvas, in the present scheme.
 * @param {Color} color
 */
export function canvasColor(color, opacity = 1) {
  const hex = getComputedStyle(document.documentElement).getPropertyValue(variable(color));
  const alpha = Math.round(255 * opacity).toString(16);
  return hex.trim() + alpha.padStart(2, "0");
}
