// The numbers of the round that is shown.

import { fill, html } from "hannan/dom.js";
import { number, whole } from "hannan/format.js";
import { oneLine, table, tiles } from "hannan/parts.js";

/** @import { Frame, Picture, Player, Trace } from "hannan/match/trace.js" */
/** @import { Column } from "hannan/parts.js" */

/**
 * @param {Trace} trace
 * @param {Frame} frame
 */
function gapTiles({ concave }, frame) {
  /**
   * @param {string} label
   * @param {number | null} gap
   * @param {string} note
   */
  const tile = (label, gap, note) =>
    gap === null ? [] : [{ label, value: (concave && gap > 0 ? "≤ " : "") + number(gap), note }];
  return tiles([
    ...tile("Φ-equilibrium gap", frame.phi_gap, "of the average play"),
    ...tile("Correlated gap", frame.ce_gap, "of the average play"),
    ...tile("Coarse correlated gap", frame.cce_gap, "of the average play"),
    ...tile("Nash gap", frame.nash_gap, `of round ${whole(frame.round)} alone`),
  ]);
}

/**
 * @param {Trace} trace
 * @param {Frame} frame
 */
function playersTable({ players, concave }, { seats }) {
  /**
   * @param {string} heading
   * @param {"payoff" | "external" | "internal" | "swap" | "phi"} field
   * @returns {Column<Player>}
   */
  const numbers = (heading, field) => ({
    heading,
    numeric: true,
    cell: (_, seat) => number(seats[seat][field]),
  });
  const regrets = concave
    ? [numbers("External regret, at most", "external")]
    : [
        numbers("External regret", "external"),
        numbers("Internal regret", "internal"),
        numbers("Swap regret", "swap"),
      ];
  /** @type {Column<Player>[]} */
  const columns = [
    { heading: "Player", cell: ({ name }) => oneLine(name) },
    { heading: "Agent", cell: ({ agent }) => oneLine(agent) },
    numbers("Mean payoff", "payoff"),
    ...regrets,
    ...(seats[0].phi === null ? [] : [numbers("Φ-regret, at most", "phi")]),
  ];
  return table("Players", columns, players);
}

/**
 * @param {Trace} trace
 * @returns {Picture}
 */
export function gapFigures(trace) {
  const element = html("div", { class: "gap-figures" });
  return { element, show: (frames, index) => fill(element, gapTiles(trace, frames[index])) };
}

/**
 * @param {Trace} trace
 * @returns {Picture}
 */
export function playerFigures(trace) {
  const { players, seats } = trace;
  const some = seats > players.length && `The first ${players.length} of ${whole(seats)} players. `;
  const note = html("p", { class: "muted" }, some, "Regrets are totals over the rounds so far.");
  const element = html("div", { class: "card players" });
  return {
    element,
    show: (frames, index) => fill(element, playersTable(trace, frames[index]), note),
  };
}
