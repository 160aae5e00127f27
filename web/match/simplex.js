// The path of a strategy over three actions, in the triangle of all such strategies.

import { fill, html, svg } from "hannan/dom.js";
import { percent } from "hannan/format.js";
import { isSampled } from "hannan/match/trace.js";
import { cssColor } from "hannan/palette.js";
import { figure, oneLine } from "hannan/parts.js";
import { legendItems } from "hannan/plot.js";

/** @import { Picture, Trace } from "hannan/match/trace.js" */

const HEIGHT = 50 * Math.sqrt(3);
const GRID = [0.25, 0.5, 0.75];
const RECENT_COLOR = 4;
const AVERAGE_COLOR = 5;

/**
 * The first action is the top corner, the second the left and the third the right.
 * @param {number[]} shares
 */
function place([top, left, right]) {
  return [50 * (1 + right - left), HEIGHT * (1 - top)];
}

/**
 * @param {number[][]} strategies
 * @param {string} className
 */
function polyline(strategies, className) {
  return svg("polyline", { class: className, points: strategies.map(place).join(" ") });
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share Of the way.
 */
function between(from, to, share) {
  return from.map((start, part) => start + share * (to[part] - start));
}

function triangle() {
  const [top, left, right] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const lines = GRID.flatMap((share) => [
    [between(top, left, share), between(top, right, share)],
    [between(left, top, share), between(left, right, share)],
    [between(right, top, share), between(right, left, share)],
  ]);
  const grid = lines.map((ends) => polyline(ends, "grid"));
  return [...grid, polyline([top, left, right, top], "edge")];
}

/**
 * A line that ends in a dot.
 * @param {number[][]} strategies
 * @param {number} color
 * @param {string} className
 */
function trail(strategies, color, className) {
  const [cx, cy] = place(strategies[strategies.length - 1]);
  const dot = svg("circle", { cx, cy, r: 2.2 });
  return svg("g", { style: { color: cssColor(color) } }, polyline(strategies, className), dot);
}

/**
 * @param {Trace} trace
 * @param {number} seat With three actions.
 * @returns {Picture}
 */
export function simplexPicture(trace, seat) {
  const { parts } = trace.players[seat];
  const trails = svg("g");
  const frame = { viewBox: `-3 -3 106 ${HEIGHT + 6}`, role: "img" };
  const drawing = svg("svg", frame, triangle(), trails);
  const [top, left, right] = parts.map((name) => html("p", {}, oneLine(name)));
  const legend = legendItems([
    { label: "Average so far", color: AVERAGE_COLOR },
    {
      label: isSampled(trace) ? "Recent frequencies" : "At each checkpoint",
      color: RECENT_COLOR,
      style: "thin",
    },
  ]);
  const element = figure(
    "Path on the simplex",
    "A corner is all on one action, and the centre is a third on each. Dots mark the round shown.",
    html("div", { class: "simplex" }, top, drawing, left, right),
    html("ul", { class: "legend" }, legend),
  );
  return {
    element,
    show(frames, index) {
      const plays = frames.slice(0, index + 1).map(({ seats }) => seats[seat].play);
      const recents = plays.map(({ recent }) => recent);
      const averages = plays.map(({ average }) => average);
      fill(trails, trail(recents, RECENT_COLOR, "thin"), trail(averages, AVERAGE_COLOR, "thick"));
      const shares = parts.map((name, part) => `${name} ${percent(averages[index][part])}`);
      drawing.setAttribute("aria-label", `Average so far: ${shares.join(", ")}`);
    },
  };
}
