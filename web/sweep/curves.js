// The charts of a sweep, and the table of where their lines end.

import { formatOn } from "hannan/axis.js";
import { counted, whole } from "hannan/format.js";
import { table } from "hannan/parts.js";
import { band, nthLine, Plot } from "hannan/plot.js";
import { describe, distinct, GAME, LINEUP, settingTraits, varying } from "hannan/sweep/cells.js";

/** @import { Series } from "hannan/plot.js" */
/** @import { Column } from "hannan/parts.js" */
/** @import { Cell, Trait } from "hannan/sweep/cells.js" */
/** @import { Figure } from "hannan/sweep/figures.js" */

/** As many as have a look of their own. */
const MOST_LINES = 21;

/** More bands than this would hide each other. */
const MOST_BANDS = 7;

/**
 * @param {Cell} cell
 * @param {Figure} figure
 * @param {string} label
 * @param {number} look
 * @returns {{line: Series, spread: Series}}
 */
function seriesOf(cell, figure, label, look) {
  const curve = cell.curves[figure.name] ?? [];
  const { color, style } = nthLine(look);
  return {
    line: { label, color, style, points: curve.map(([, mid], i) => [cell.rounds[i], mid]) },
    spread: band(
      "",
      color,
      curve.map(([lower, , upper], i) => [cell.rounds[i], lower, upper]),
    ),
  };
}

/**
 * @param {Figure} figure
 * @param {number} lines
 * @param {number} seeds
 */
function reading(figure, lines, seeds) {
  const cut = lines > MOST_LINES ? ` ${MOST_LINES} of ${whole(lines)} are drawn.` : "";
  if (seeds === 1) {
    return `Each line is one run.${cut}`;
  }
  if (figure.scale.shares) {
    return `Each line is a share of ${counted(seeds, "seed")}.${cut}`;
  }
  const spread =
    lines <= MOST_BANDS
      ? "Its band holds the middle half."
      : `Choose at most ${MOST_BANDS} lines above to see their spread.`;
  return `Each line is the median of ${counted(seeds, "seed")}.${cut} ${spread}`;
}

/**
 * A chart for each of `titles`, which are values of `by`, with the series to draw on it.
 * @param {Cell[]} cells
 * @param {{figure: Figure, by: Trait, titles: string[], seeds: number}} choice
 */
export function charts(cells, { figure, by, titles, seeds }) {
  const traits = [by === GAME ? LINEUP : GAME, ...varying(settingTraits(cells), cells)];
  const labels = distinct(cells.map((cell) => describe(traits, cell)));
  return titles.map((title) => {
    const own = cells.filter((cell) => by.of(cell) === title);
    const parts = own.slice(0, MOST_LINES).map((cell, index) => {
      const label = describe(traits, cell);
      // A line looks the same on every chart, while there are looks enough.
      const look = labels.length <= MOST_LINES ? labels.indexOf(label) : index;
      return seriesOf(cell, figure, label, look);
    });
    const bands = own.length <= MOST_BANDS ? parts.map(({ spread }) => spread) : [];
    const plot = new Plot({
      title,
      reading: reading(figure, own.length, seeds),
      x: { label: "Round", log: true, tight: true },
      y: { label: figure.label, ...figure.scale },
    });
    return { plot, series: [...parts.map(({ line }) => line), ...bands] };
  });
}

/**
 * @param {Cell[]} cells
 * @param {Figure} figure
 */
export function endTable(cells, figure) {
  const settings = varying(settingTraits(cells), cells);
  const axis = { label: figure.label, ...figure.scale };
  /** @type {(heading: string, place: number) => Column<Cell>} */
  const quartile = (heading, place) => ({
    heading,
    numeric: true,
    cell: (cell) => formatOn(axis, cell.curves[figure.name]?.at(-1)?.[place] ?? NaN),
  });
  /** @type {Column<Cell>[]} */
  const numbers = figure.scale.shares
    ? [quartile("Share", 1)]
    : [quartile("Lower quartile", 0), quartile("Median", 1), quartile("Upper quartile", 2)];
  /** @type {Column<Cell>[]} */
  const columns = [
    { heading: GAME.name, cell: GAME.of },
    { heading: LINEUP.name, cell: (cell) => describe([LINEUP, ...settings], cell) },
    { heading: "Round", numeric: true, cell: (cell) => whole(cell.rounds.at(-1) ?? 0) },
    ...numbers,
  ];
  return table(`${figure.label} at the end`, columns, cells);
}
