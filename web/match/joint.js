// The joint distribution of play, as a heat map that is also a table.

import { fill, html } from "hannan/dom.js";
import { percent } from "hannan/format.js";
import { isSampled } from "hannan/match/trace.js";
import { figure, oneLine } from "hannan/parts.js";

/** @import { Picture, Player, Trace } from "hannan/match/trace.js" */

/** With more parts than this on a side, cells are too small for numbers. */
const MOST_NUMBERED = 5;

/** Above such cells, longer names are turned upright. */
const LONGEST_LEVEL_NAME = 2;

/** From this shade on, a cell's number takes the background's colour. */
const STRONG_SHADE = 0.62;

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
 * @param {HTMLElement[][]} cells
 */
function grid(rows, columns, cells) {
  const dense = Math.max(rows.parts.length, columns.parts.length) > MOST_NUMBERED;
  const upright = dense && columns.parts.some((name) => name.length > LONGEST_LEVEL_NAME);
  const headings = columns.parts.map((name) => heading(name, "col"));
  const lines = rows.parts.map((name, row) => html("tr", {}, heading(name, "row"), cells[row]));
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
  const cells = rows.parts.map(() => columns.parts.map(() => html("td", { class: "cell" })));
  const scale = html("p", { class: "joint-scale" });
  return {
    element: figure("Joint play", reading(trace), grid(rows, columns, cells), scale),
    show(frames, index) {
      const { joint } = frames[index];
      const most = Math.max(...joint);
      rows.parts.forEach((rowName, row) => {
        columns.parts.forEach((columnName, column) => {
          const share = joint[row * columns.parts.length + column];
          const cell = cells[row][column];
          cell.title = `${rowName}, ${columnName}: ${percent(share)}`;
          cell.style.setProperty("--shade", `${(100 * share) / most}%`);
          cell.classList.toggle("strong", share / most >= STRONG_SHADE);
          fill(cell, html("span", {}, percent(share)));
        });
      });
      fill(scale, percent(0), html("span"), percent(most));
    },
  };
}
