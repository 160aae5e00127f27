// Everyone against everyone, as a heat map in one hue.

import { html } from "hannan/dom.js";
import { aligned } from "hannan/format.js";
import { heatCell, ramp } from "hannan/heat.js";
import { figure, oneLine } from "hannan/parts.js";

/** @import { Scores, Standing } from "hannan/event/types.js" */

/** The most entrants for each look in event.css, from figures in every cell to colour alone. */
const LOOKS = { few: 5, some: 12, many: 24, crowd: Infinity };
const RANKS_BETWEEN_LABELS = 10;

/**
 * @param {Standing} standing
 * @param {number} place
 * @param {"row" | "col"} scope
 * @param {boolean} isCrowd
 */
function heading({ name }, place, scope, isCrowd) {
  const isMarked = place === 0 || (place + 1) % RANKS_BETWEEN_LABELS === 0;
  const label = isCrowd ? html("span", {}, isMarked && String(place + 1)) : oneLine(name);
  return html("th", { scope, "aria-label": name }, label);
}

/**
 * @param {Scores} scores
 * @param {boolean} hasLinks
 */
export function headToHead({ standings, grid }, hasLinks) {
  const shown = standings.slice(0, grid.length);
  const means = grid.flat().flatMap((mean) => mean ?? []);
  const [low, high] = [Math.min(...means), Math.max(...means)];
  const format = aligned([low, high], 3);
  const letters = Math.max(format(low).length, format(high).length);
  const look = Object.entries(LOOKS).find(([, most]) => shown.length <= most)?.[0];

  /** @type {(own: Standing, other: Standing, mean: number | null) => HTMLElement} */
  const cell = (own, other, mean) => {
    if (mean === null) {
      return html("td");
    }
    const level = high > low ? (mean - low) / (high - low) : 0.5;
    const title = `${own.name} gets ${format(mean)} against ${other.name}`;
    // The keyboard reaches the same matches through the standings, in far fewer steps.
    const link = { href: `#entrant=${own.entrant}&against=${other.entrant}`, tabindex: -1 };
    const text = look !== "crowd" && format(mean);
    return heatCell(level, title, hasLinks ? html("a", link, text) : html("span", {}, text));
  };
  const columns = shown.map((own, place) => heading(own, place, "col", look === "crowd"));
  const rows = shown.map((own, place) => {
    const cells = grid[place].map((mean, column) => cell(own, shown[column], mean));
    return html("tr", {}, heading(own, place, "row", look === "crowd"), cells);
  });

  const head = html("thead", {}, html("tr", {}, html("td", { class: "corner" }), columns));
  const attributes = {
    class: `duels ${look}`,
    style: { "--entrants": shown.length, "--letters": letters },
  };
  const isPart = standings.some(({ rank }, place) => rank > 0 && place >= shown.length);
  return figure(
    isPart ? `Head to head, among the first ${shown.length}` : "Head to head",
    "Each cell is the mean payoff of its row against its column, and a stronger colour is more. " +
      "Both are in the order of the standings.",
    html("table", attributes, head, html("tbody", {}, rows)),
    ramp(format(low), format(high)),
  );
}
