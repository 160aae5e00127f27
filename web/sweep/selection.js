// The reader's choice of a figure and a part of the grid, with its charts and table.

import { fill, html } from "hannan/dom.js";
import { counted, whole } from "hannan/format.js";
import { distinct, GAME, gridTraits, LINEUP, varying } from "hannan/sweep/cells.js";
import { charts, endTable } from "hannan/sweep/curves.js";
import { FIGURES } from "hannan/sweep/figures.js";

/** @import { Plot } from "hannan/plot.js" */
/** @import { Cell, Sweep, Trait } from "hannan/sweep/cells.js" */

const MOST_CHARTS = 12;
const MOST_ROWS = 200;

/**
 * @param {string} label
 * @param {string[]} options
 */
function chooser(label, options) {
  const select = html(
    "select",
    { "aria-label": label },
    options.map((option) => html("option", {}, option)),
  );
  return { select, element: html("label", {}, html("span", { class: "muted" }, label), select) };
}

/**
 * A choice of one value of a trait, or all. Cells without the trait stay, for comparison.
 * @param {Trait} trait
 * @param {Cell[]} cells
 */
function filter(trait, cells) {
  const values = distinct(cells.map(trait.of)).filter((value) => value !== "");
  const { select, element } = chooser(trait.name, ["All", ...values]);
  /** @param {Cell} cell */
  const keeps = (cell) =>
    select.selectedIndex === 0 || ["", values[select.selectedIndex - 1]].includes(trait.of(cell));
  return { element, keeps };
}

/**
 * @param {number} most
 * @param {number} count
 * @param {string} noun
 */
function cutNote(most, count, noun) {
  const note = `These are the first ${whole(most)} of ${counted(count, noun)}.`;
  return count > most && html("p", { class: "muted" }, `${note} summary.csv has them all.`);
}

/** Put `element` on the page, and then call `draw`. */
export class Selection {
  /** @type {Plot[]} */
  #plots = [];
  #chosen = html("div", { class: "stack" });
  #sweep;
  #figures;
  #figure;
  #by = chooser("A chart for each", [GAME.name, LINEUP.name]);
  #filters;

  /** @param {Sweep} sweep */
  constructor(sweep) {
    const { about, cells } = sweep;
    this.#sweep = sweep;
    this.#figures = FIGURES.filter(({ name }) => cells.some((cell) => cell.curves[name]));
    this.#figure = chooser(
      "Figure",
      this.#figures.map(({ label }) => label),
    );
    const inAll = this.#figures.findIndex(({ name }) => cells.every((cell) => cell.curves[name]));
    this.#figure.select.selectedIndex = Math.max(inAll, 0);
    this.#filters = varying([GAME, LINEUP, ...gridTraits(about)], cells).map((trait) =>
      filter(trait, cells),
    );
    const choices = [this.#figure, this.#by, ...this.#filters].map(({ element }) => element);
    this.element = html(
      "div",
      { class: "stack" },
      html("div", { class: "sweep-choices", onchange: () => this.draw() }, choices),
      this.#chosen,
    );
  }

  draw() {
    this.#plots.splice(0).forEach((plot) => plot.destroy());
    const figure = this.#figures[this.#figure.select.selectedIndex];
    const cells = this.#sweep.cells.filter(
      (cell) =>
        figure && cell.curves[figure.name] && this.#filters.every(({ keeps }) => keeps(cell)),
    );
    if (cells.length === 0) {
      fill(this.#chosen, html("p", {}, "No run was measured for this choice."));
      return;
    }

    const by = [GAME, LINEUP][this.#by.select.selectedIndex];
    const titles = distinct(cells.map(by.of));
    const { seeds } = this.#sweep.about;
    const made = charts(cells, { figure, by, titles: titles.slice(0, MOST_CHARTS), seeds });
    this.#plots = made.map(({ plot }) => plot);
    fill(
      this.#chosen,
      html(
        "div",
        { class: "cards sweep-charts" },
        this.#plots.map((plot) => plot.element),
      ),
      cutNote(MOST_CHARTS, titles.length, "chart"),
      html("h2", {}, `${figure.label} at the end`),
      html("div", { class: "card sweep-table" }, endTable(cells.slice(0, MOST_ROWS), figure)),
      cutNote(MOST_ROWS, cells.length, "row"),
    );
    made.forEach(({ plot, series }) => plot.draw(series));
  }
}
