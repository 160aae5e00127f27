// What a sweep measures, by the names in its tables.

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} label
 * @property {{log?: boolean, shares?: boolean}} scale
 */

const LOG = { log: true };

/** @type {Figure[]} */
export const FIGURES = [
  { name: "hull_gap", label: "Phi gap, by mixtures", scale: LOG },
  { name: "phi_gap", label: "Phi gap, by single maps", scale: LOG },
  { name: "ce_gap", label: "Correlated gap", scale: LOG },
  { name: "cce_gap", label: "Coarse correlated gap", scale: LOG },
  { name: "nash_gap", label: "Nash gap of the last round", scale: LOG },
  { name: "weighted_ce_gap", label: "Weighted correlated gap", scale: LOG },
  { name: "weighted_cce_gap", label: "Weighted coarse correlated gap", scale: LOG },
  { name: "welfare", label: "Mean welfare", scale: {} },
  { name: "payoff_0", label: "Mean payoff of player 0", scale: {} },
  { name: "payoff_1", label: "Mean payoff of player 1", scale: {} },
  { name: "rounds_played", label: "Rounds played", scale: LOG },
  { name: "reached", label: "Runs that reached the target", scale: { shares: true } },
];
