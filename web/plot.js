// A chart with labelled axes, a legend that wraps, and a sentence on how to read it.

import { chartFont, formatOn, logRange, scaleOptions } from "hannan/axis.js";
import { fill, html, svg } from "hannan/dom.js";
import { shortened } from "hannan/format.js";
import { canvasColor, cssColor, SERIES_COLORS } from "hannan/palette.js";
import { figure } from "hannan/parts.js";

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

/** What each style is in Chart.js. An `area` is the polygon of its points. */
const STYLES = {
  line: { borderWidth: 2.25 },
  thin: { borderWidth: 1.25 },
  dashed: { borderWidth: 1.75, borderDash: [7, 5] },
  dotted: { borderWidth: 2, borderDash: [2, 3] },
  dots: { showLine: false, pointRadius: 3.5 },
  marker: { showLine: false, pointRadius: 7 },
  area: { borderWidth: 1.5, fill: "shape" },
  band: { borderWidth: 0, fill: "shape" },
};

const AREA_OPACITY = 0.2;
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

/** @param {Pick<Series, "color" | "style">} series */
function swatch({ color, style = "line" }) {
  const look = STYLES[style];
  const frame = { viewBox: "0 0 22 14", "aria-hidden": "true", style: { color: cssColor(color) } };
  if ("fill" in look) {
    return svg("svg", frame, svg("rect", { x: 1, y: 1, width: 20, height: 12, rx: 2 }));
  }
  if ("pointRadius" in look) {
    return svg("svg", frame, svg("circle", { cx: 11, cy: 7, r: look.pointRadius }));
  }
  const dashes = "borderDash" in look && look.borderDash.join(" ");
  const stroke = { "stroke-width": look.borderWidth + 0.5, "stroke-dasharray": dashes };
  return svg("svg", frame, svg("path", { d: "M0 7H22", ...stroke }));
}

/**
 * The entries for a list of class `legend`.
 * @param {Omit<Series, "points">[]} series
 */
export function legendItems(series) {
  return series
    .filter(({ label }) => label)
    .map((one) => html("li", {}, swatch(one), html("span", { title: one.label }, one.label)));
}

/**
 * @param {Series} series
 * @param {{x: LogRange | null, y: LogRange | null}} ranges
 */
function dataset({ label, points, color, style = "line" }, ranges) {
  const look = STYLES[style];
  const data = points.map(([x, y]) => ({
    x: Math.max(x, ranges.x?.min ?? x),
    y: Math.max(y, ranges.y?.min ?? y),
    exact: [x, y],
  }));
  const dot = points.every(([x, y]) => x === points[0][0] && y === points[0][1]);
  return {
    label: "fill" in look ? "" : label,
    data,
    borderColor: canvasColor(color),
    backgroundColor: canvasColor(color, "fill" in look ? AREA_OPACITY : 1),
    borderJoinStyle: "round",
    clip: 10,
    showLine: true,
    pointRadius: dot ? 4 : 0,
    ...look,
  };
}

/**
 * @param {Axis} x
 * @param {Axis} y
 */
function tooltipOptions(x, y) {
  /** @typedef {{dataset: {label: string}, raw: {exact: Point}}} Item */
  return {
    titleFont: chartFont,
    bodyFont: chartFont,
    filter: (/** @type {Item} */ item) => item.dataset.label !== "",
    callbacks: {
      title: (/** @type {Item[]} */ [item]) =>
        item
          ? `${shortened(x.label, LONGEST_TOOLTIP_LABEL)}: ${formatOn(x, item.raw.exact[0])}`
          : "",
      label: (/** @type {Item} */ item) =>
        `${shortened(item.dataset.label, LONGEST_TOOLTIP_LABEL)}: ${formatOn(y, item.raw.exact[1])}`,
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
    const ranges = {
      x: x.log
        ? logRange(
            x,
            points.map((point) => point[0]),
          )
        : null,
      y: y.log
        ? logRange(
            y,
            points.map((point) => point[1]),
          )
        : null,
    };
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
