// The report of a sweep: convergence curves for a chosen figure and part of the grid.

import { fill, html } from "hannan/dom.js";
import { counted, whole } from "hannan/format.js";
import { masthead, nameTab, table } from "hannan/parts.js";
import { describe, GAME, LINEUP, settingTraits, varying } from "hannan/sweep/cells.js";
import { Selection } from "hannan/sweep/selection.js";

/** @import { Sweep } from "hannan/sweep/cells.js" */

const MOST_FAILED_CELLS = 200;

/** @param {Sweep} sweep */
function failures({ about, cells }) {
  const named = [GAME, LINEUP, ...varying(settingTraits(cells), cells)];
  const rows = cells.filter((cell) => cell.failed > 0).slice(0, MOST_FAILED_CELLS);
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
  const listed = rows.reduce((sum, cell) => sum + cell.failed, 0);
  return html(
    "details",
    { class: "card" },
    html("summary", { class: "bad" }, summary),
    list,
    listed < about.failed && html("p", { class: "muted" }, `${whole(listed)} of them are listed.`),
  );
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
    const selection = new Selection(sweep);
    fill(
      root,
      heading(sweep),
      sweep.about.failed > 0 && failures(sweep),
      selection.element,
      html("h2", {}, `The spec, as played by Hannan ${sweep.about.version}`),
      html("pre", { class: "card sweep-spec" }, html("code", {}, sweep.about.spec)),
    );
    nameTab();
    selection.draw();
  };
}
