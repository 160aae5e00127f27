// The joint distribution of play, as a heat map that is also a table.

import { html } from "hannan/dom.js";
import { percent } from "hannan/format.js";
import { heatCell, ramp } from "hannan/heat.js";
import { patch } from "hannan/live/patch.js";
import { isSampled } from "hannan/match/trace.js";
import { figure, oneLine } from "hannan/parts.js";

/** @import { Picture, Player, Trace } from "hannan/match/trace.js" */

/** With more parts than this on a side, cells are too small for numbers. */
const MOST_NUMBERED = 5;

/** Above such cells, longer names are turned upright. */
const LONGEST_LEVEL_NAME = 2;

/** @param {Trace} trace */
function reading(trace) {
  const meaning = isSampled(trace)
    ? "How often each pair of actions has been played so far."
    : "The mean probability of each pair of actions so far.";
  const others = trace.seats > 2 ? " The other players' actions are summed over." : "";
  return `${meaning}${others} This average is what converges to equilibrium.`;
}

/**
 * @param {string} name
 * @param {"row" | "col"} scope
 */
function heading(name, scope) {
  return html("th", { scope }, oneLine(name));
}

/**
 * @param {Player} rows
 * @param {Player} columns
 * @param {number[]} joint
 */
function grid(rows, columns, joint) {
  const most = Math.max(...joint);
  const lines = rows.parts.map((rowName, row) => {
    const cells = columns.parts.map((columnName, column) => {
      const share = joint[row * columns.parts.length + column];
      const text = percent(share);
      return heatCell(share / most, `${rowName}, ${columnName}: ${text}`, text);
    });
    return html("tr", {}, heading(rowName, "row"), cells);
  });
  const dense = Math.max(rows.parts.length, columns.parts.length) > MOST_NUMBERED;
  const upright = dense && columns.parts.some((name) => name.length > LONGEST_LEVEL_NAME);
  const headings = columns.parts.map((name) => heading(name, "col"));
  const style = { "--rows": rows.parts.length, "--columns": columns.parts.length };
  return html(
    "div",
    { class: `joint ${dense ? "dense" : ""} ${upright ? "upright" : ""}`, style },
    html("p", { class: "across" }, oneLine(columns.name)),
    html("p", { class: "down" }, oneLine(rows.name)),
    html("table", { "aria-label": "Joint play" }, html("tr", {}, html("td"), headings), lines),
  );
}

/**
 * @param {Trace} trace
 * @returns {Picture}
 */
export function jointPicture(trace) {
  const [rows, columns] = trace.players;
  const map = html("div", { class: "joint-map" });
  return {
    element: figure("Joint play", reading(trace), map),
    show(frames, index) {
      const { joint } = frames[index];
      patch(map, grid(rows, columns, joint), ramp(percent(0), percent(Math.max(...joint))));
    },
  };
}
