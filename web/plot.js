// A chart with labelled axes, a legend that wraps, and a sentence on how to read it.

import { chartFont, formatOn, logRange, scaleOptions, textScale } from "hannan/axis.js";
import { fill, html, svg } from "hannan/dom.js";
import { shortened } from "hannan/format.js";
import { canvasColor, cssColor, SERIES_COLORS } from "hannan/palette.js";
import { figure, oneLine } from "hannan/parts.js";

/** @import { Axis, LogRange } from "hannan/axis.js" */
/** @import { Color } from "hannan/palette.js" */

/** @typedef {[x: number, y: number]} Point */

/**
 * @typedef {object} Series
 * @property {string} label Empty to stay out of the legend and the tooltip.
 * @property {Point[]} points
 * @property {Color} color
 * @property {keyof typeof STYLES} [style] A `line` unless said. See also `band`.
 */

/**
 * @typedef {object} Look In pixels beside text of the usual size.
 * @property {number} [width] Of the line through the points.
 * @property {number[]} [dashes]
 * @property {number} [opacity]
 * @property {number} [radius] Of a dot at each point.
 * @property {boolean} [filled] Whether the polygon of the points, or each dot, is shaded.
 */

const STYLES = /** @satisfies {Record<string, Look>} */ ({
  line: { width: 2 },
  thin: { width: 1.1 },
  faint: { width: 1, opacity: 0.35 },
  thick: { width: 4.25, opacity: 0.8 },
  dashed: { width: 2, dashes: [6, 4] },
  dotted: { width: 1.75, dashes: [2, 3] },
  dots: { radius: 2.5, opacity: 0.6 },
  marker: { radius: 5 },
  ring: { radius: 10, width: 1.75, filled: true },
  area: { width: 1.75, filled: true },
  band: { filled: true },
});

const AREA_OPACITY = 0.2;
const PLUNGE_OPACITY = 0.3;
const FADING = 0.7;
const LONGEST_TOOLTIP_LABEL = 28;

/**
 * The shaded range between two lines, such as a confidence interval.
 * @param {string} label
 * @param {Color} color
 * @param {[x: number, low: number, high: number][]} ranges
 * @returns {Series}
 */
export function band(label, color, ranges) {
  const lows = ranges.map(([x, low]) => /** @type {Point} */ ([x, low]));
  const highs = ranges.map(([x, , high]) => /** @type {Point} */ ([x, high]));
  return { label, color, style: "band", points: [...lows, ...highs.reverse()] };
}

/**
 * The look of one of many lines. When the colours run out, they come again with dashes.
 * @param {number} index
 * @returns {Pick<Series, "color" | "style">}
 */
export function nthLine(index) {
  const styles = /** @type {const} */ (["line", "dashed", "dotted"]);
  return { color: index, style: styles[Math.floor(index / SERIES_COLORS) % styles.length] };
}

/** @param {Look} look */
function swatchShape({ width = 0, dashes, opacity, radius, filled }) {
  const paint = {
    "stroke-width": width,
    "stroke-dasharray": dashes?.join(" "),
    "stroke-opacity": opacity,
    "fill-opacity": filled ? AREA_OPACITY : opacity,
  };
  if (radius) {
    return svg("circle", { cx: 11, cy: 7, r: Math.min(radius, 6), ...paint });
  }
  return svg("path", { d: filled ? "M1 2H21V12H1Z" : "M0 7H22", ...paint });
}

/** @param {Pick<Series, "color" | "style">} series */
function swatch({ color, style = "line" }) {
  const frame = { viewBox: "0 0 22 14", "aria-hidden": "true", style: { color: cssColor(color) } };
  return svg("svg", frame, swatchShape(STYLES[style]));
}

/**
 * The entries for a list of class `legend`.
 * @param {Omit<Series, "points">[]} series
 */
export function legendItems(series) {
  return series
    .filter(({ label }) => label)
    .map((one) => html("li", {}, swatch(one), oneLine(one.label)));
}

/**
 * A line to or from a value that a log axis cannot show is faint, or it would drown the rest.
 * @param {Color} color
 * @param {number} floor
 */
function faintPlunges(color, floor) {
  const faint = canvasColor(color, PLUNGE_OPACITY);
  /** @param {import("chart.js").ScriptableLineSegmentContext} ends */
  const plunges = ({ p0, p1 }) => [p0, p1].filter((end) => end.parsed.y <= floor).length === 1;
  /** @typedef {Parameters<typeof plunges>[0]} Ends */
  return {
    borderColor: (/** @type {Ends} */ ends) => (plunges(ends) ? faint : undefined),
    borderWidth: (/** @type {Ends} */ ends) => (plunges(ends) ? 1.5 : undefined),
  };
}

/**
 * @param {Series} series
 * @param {{x: LogRange | null, y: LogRange | null}} ranges
 */
function dataset({ label, points, color, style = "line" }, ranges) {
  /** @type {Look} */
  const { width = 0, dashes = [], opacity, radius = 0, filled } = STYLES[style];
  const scale = textScale();
  const isLone = !filled && points.length === 1;
  return {
    label: filled ? "" : label,
    data: points.map(([x, y]) => ({
      x: Math.max(x, ranges.x?.min ?? x),
      y: Math.max(y, ranges.y?.min ?? y),
      exact: [x, y],
    })),
    showLine: radius === 0,
    fill: filled ? "shape" : false,
    borderColor: canvasColor(color, opacity),
    backgroundColor: canvasColor(color, filled ? AREA_OPACITY : opacity),
    borderWidth: scale * width,
    borderDash: dashes.map((length) => scale * length),
    borderJoinStyle: "round",
    pointRadius: scale * (radius || (isLone ? width + 1 : 0)),
    segment: ranges.y?.clipped && !filled ? faintPlunges(color, ranges.y.min) : undefined,
    clip: scale * 12,
  };
}

/**
 * @param {Axis} x
 * @param {Axis} y
 */
function tooltipOptions(x, y) {
  /** @typedef {{dataset: {label: string}, raw: {exact: Point}}} Item */
  /** @type {(label: string, axis: Axis, value: number) => string} */
  const line = (label, axis, value) =>
    `${shortened(label, LONGEST_TOOLTIP_LABEL)}: ${formatOn(axis, value)}`;
  return {
    titleFont: chartFont,
    bodyFont: chartFont,
    filter: (/** @type {Item} */ item) => item.dataset.label !== "",
    callbacks: {
      title: (/** @type {Item[]} */ [item]) => (item ? line(x.label, x, item.raw.exact[0]) : ""),
      label: (/** @type {Item} */ item) => line(item.dataset.label, y, item.raw.exact[1]),
    },
  };
}

export class Plot {
  /** @type {Series[]} */
  #series = [];
  /** @type {number | null} */
  #cursor = null;
  #legend = html("ul", { class: "legend" });
  #life = new AbortController();
  #axes;
  #chart;

  /** @param {{title: string, reading: string, x: Axis, y: Axis}} about */
  constructor({ title, reading, x, y }) {
    const description = `${title}: ${y.label} against ${x.label}`;
    const canvas = html("canvas", { role: "img", "aria-label": description });
    this.element = figure(title, reading, html("div", { class: "plot" }, canvas), this.#legend);
    this.#axes = { x, y };
    this.#chart = new Chart(canvas, {
      type: "scatter",
      data: { datasets: [] },
      plugins: [{ id: "cursor", afterDatasetsDraw: () => this.#drawCursor() }],
    });
    const redraw = () => this.draw(this.#series);
    for (const query of ["(prefers-color-scheme: dark)", "print"]) {
      matchMedia(query).addEventListener("change", redraw, { signal: this.#life.signal });
    }
  }

  /**
   * Replaces what is drawn. Earlier series lie on top.
   * @param {Series[]} series
   */
  draw(series) {
    this.#series = series;
    const { x, y } = this.#axes;
    const points = series.flatMap((one) => one.points);
    const xs = points.map((point) => point[0]);
    const ys = points.map((point) => point[1]);
    const ranges = { x: x.log ? logRange(x, xs) : null, y: y.log ? logRange(y, ys) : null };
    // The types of Chart.js cannot follow options that are put together from parts.
    const chart = /** @type {{data: object, options: object}} */ (this.#chart);
    chart.data = { datasets: series.map((one) => dataset(one, ranges)) };
    chart.options = {
      animation: false,
      locale: "en",
      maintainAspectRatio: false,
      layout: { padding: { top: 6, right: 8 } },
      interaction: { mode: "nearest", intersect: false },
      scales: { x: scaleOptions(x, ranges.x), y: scaleOptions(y, ranges.y) },
      plugins: { legend: { display: false }, tooltip: tooltipOptions(x, y) },
    };
    this.#chart.update();
    fill(this.#legend, legendItems(series));
  }

  /**
   * Marks a place on the x axis and fades what lies beyond, or with `null` marks none.
   * @param {number | null} x
   */
  mark(x) {
    this.#cursor = x;
    this.#chart.render();
  }

  /** Call when the plot is taken off the page for good. */
  destroy() {
    this.#life.abort();
    this.#chart.destroy();
  }

  #drawCursor() {
    if (this.#cursor === null) {
      return;
    }
    const { ctx, chartArea, scales } = this.#chart;
    const left = scales.x.getPixelForValue(this.#cursor);
    ctx.save();
    ctx.globalCompositeOperation = "destination-out";
    ctx.fillStyle = canvasColor("text", FADING);
    ctx.fillRect(left, 0, this.#chart.width - left, chartArea.bottom + 2);
    ctx.globalCompositeOperation = "source-over";
    ctx.fillStyle = canvasColor("text");
    ctx.fillRect(left - 0.5, chartArea.top, 1, chartArea.height);
    ctx.restore();
  }
}
