// The axes of a plot, as options for Chart.js.

import { decade, number, percent, shortened, tick } from "hannan/format.js";
import { canvasColor } from "hannan/palette.js";

/**
 * @typedef {object} Axis
 * @property {string} label
 * @property {boolean} [log] Values too small to show, 0 and below included, lie on its low edge.
 * @property {boolean} [shares] From 0% to 100% or, if `tight`, to about the largest.
 * @property {boolean} [tight] Ends at the last value, and not at the next round number.
 */

/** @typedef {{min: number, max: number, clipped: boolean}} LogRange */

const MOST_DECADES = 14;
const HEADROOM = 1.5;
const MOST_LOG_TICKS = 9;
const LONGEST_LABEL = 30;

/** Smaller than the largest value by this much, a value is taken for rounding error. */
const NOISE = 10 ** -MOST_DECADES;

/** The size of the page's text, which grows on a projector, over the usual size. */
export function textScale() {
  return parseFloat(getComputedStyle(document.body).fontSize) / 16;
}

export function chartFont() {
  return { family: getComputedStyle(document.body).fontFamily, size: Math.round(13 * textScale()) };
}

/**
 * @param {Axis} axis
 * @param {number[]} values
 * @returns {LogRange}
 */
export function logRange(axis, values) {
  const most = values.reduce((a, b) => Math.max(a, b), 0) || 1;
  const shown = values.filter((value) => value > most * NOISE);
  const least = shown.reduce((a, b) => Math.min(a, b), most);
  const clipped = shown.length < values.length;
  const min = 10 ** Math.floor(Math.log10(clipped ? least / 2 : least));
  const max = axis.tight ? most : HEADROOM * most;
  return { min, max: Math.max(max, 10 * min), clipped };
}

/** @param {LogRange} range */
function logTicks({ min, max }) {
  const first = Math.round(Math.log10(min));
  const count = Math.floor(Math.log10(max) + 1e-9) - first + 1;
  const step = Math.ceil(count / MOST_LOG_TICKS);
  return Array.from({ length: Math.ceil(count / step) }, (_, i) => ({
    value: 10 ** (first + i * step),
  }));
}

/**
 * @param {Axis} axis
 * @param {LogRange | null} range Of a log axis.
 */
export function scaleOptions(axis, range) {
  const color = () => canvasColor("muted");
  const ticks = { color, font: chartFont, maxRotation: 0 };
  const common = {
    title: { display: true, text: shortened(axis.label, LONGEST_LABEL), color, font: chartFont },
    grid: { color: () => canvasColor("grid"), drawBorder: false },
  };
  if (range) {
    /** @param {number} value */
    const callback = (value) => (range.clipped && value <= range.min ? "≤" : "") + decade(value);
    /** @param {import("chart.js").Scale} scale */
    const afterBuildTicks = (scale) => (scale.ticks = logTicks(range));
    const { min, max } = range;
    return {
      ...common,
      type: "logarithmic",
      min,
      max,
      afterBuildTicks,
      ticks: { ...ticks, callback },
    };
  }
  if (axis.shares && axis.tight) {
    return {
      ...common,
      type: "linear",
      min: 0,
      ticks: { ...ticks, maxTicksLimit: 6, callback: percent },
    };
  }
  if (axis.shares) {
    const quarters = { ...ticks, stepSize: 0.25, callback: percent };
    return { ...common, type: "linear", min: 0, max: 1, ticks: quarters };
  }
  const bounds = axis.tight ? "data" : "ticks";
  return {
    ...common,
    type: "linear",
    bounds,
    ticks: { ...ticks, maxTicksLimit: 6, callback: tick },
  };
}

/**
 * @param {Axis} axis
 * @param {number} value
 */
export function formatOn(axis, value) {
  return axis.shares ? percent(value) : number(value);
}
