// The report of a sweep: convergence curves for a chosen figure and part of the grid.

import { fill, html } from "hannan/dom.js";
import { counted, whole } from "hannan/format.js";
import { masthead, table } from "hannan/parts.js";
import {
  describe,
  distinct,
  GAME,
  gridTraits,
  LINEUP,
  settingTraits,
  varying,
} from "hannan/sweep/cells.js";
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

/** The choices, and all that follows from them. */
class Explorer {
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

/** @param {Sweep} sweep */
function failures({ about, cells }) {
  const named = [GAME, LINEUP, ...varying(settingTraits(cells), cells)];
  const rows = cells.filter((cell) => cell.failed > 0).slice(0, MOST_ROWS);
  const list = table(
    "Failed runs",
    [
      { heading: "Cell", cell: (cell) => describe(named, cell) },
      { heading: "Failed", numeric: true, cell: (cell) => whole(cell.failed) },
      { heading: "The first", cell: (cell) => cell.error },
    ],
    rows,
  );
  const summary = `${counted(about.failed, "run")} failed, which the curves leave out`;
  return html("details", { class: "card" }, html("summary", { class: "bad" }, summary), list);
}

/** @param {Sweep} sweep */
function heading({ about, cells }) {
  const product = `${counted(about.cells, "cell")} × ${counted(about.seeds, "seed")}`;
  const held = `This page holds the first ${whole(cells.length)} cells, and summary.csv all. `;
  return masthead(
    "Sweep report",
    counted(about.cells * about.seeds, "run"),
    `${product}. A cell is one game, line-up and point of the grid. `,
    cells.length < about.cells && held,
    "Gaps are per round, in each game's payoff units.",
  );
}

/** @param {HTMLElement} root */
export function page(root) {
  root.classList.add("stack");
  return (/** @type {Sweep} */ sweep) => {
    const explorer = new Explorer(sweep);
    fill(
      root,
      heading(sweep),
      sweep.about.failed > 0 && failures(sweep),
      explorer.element,
      html("h2", {}, `The spec, as played by Hannan ${sweep.about.version}`),
      html("pre", { class: "card sweep-spec" }, html("code", {}, sweep.about.spec)),
    );
    explorer.draw();
  };
}
