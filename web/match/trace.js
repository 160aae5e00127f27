// What `Trace::json` in common/report/trace.h writes. Figures are in the game's payoff units.

/**
 * @typedef {object} Trace
 * @property {string} game
 * @property {string} note
 * @property {number} seats How many play. Of many, `players` has only the first few.
 * @property {Player[]} players
 * @property {boolean} concave Whether moves are points, and regrets only upper bounds.
 * @property {"actions" | "mixed" | "payoff"} feedback
 * @property {number} most_rounds
 * @property {string | null} until The target, such as `ce:0.01`.
 * @property {boolean} reached
 * @property {boolean} finished
 * @property {number} tremble
 * @property {number} payoff_noise
 * @property {Region | null} region For a small two-player game.
 * @property {Frame[]} frames
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} agent
 * @property {number} actions
 * @property {string[]} parts Its actions or coordinates. Many are grouped, or cut short.
 * @property {boolean} shares Whether its move is a distribution.
 * @property {{kind: "external" | "internal" | "swap", formula: string} | null} bound
 */

/**
 * @typedef {object} Region
 * @property {[number[], number[]]} payoffs Each player's, for every joint action.
 * @property {[number, number][]} ce The corners of the payoffs of correlated equilibria.
 * @property {[number, number][]} cce
 */

/**
 * @typedef {object} Frame
 * @property {number} round
 * @property {number} since Where only actions are seen, `recent` counts the rounds after this.
 * @property {number} cce_gap
 * @property {number} ce_gap
 * @property {number} weighted_ce_gap
 * @property {number} nash_gap
 * @property {number | null} phi_gap
 * @property {number | null} cce_bound
 * @property {number | null} ce_bound
 * @property {number[]} joint Row-major over the first two players' parts, or empty.
 * @property {Seat[]} seats
 * @property {{payoffs: number[], play: Play} | null} crowd Payoffs from least to most, by quartile.
 */

/**
 * @typedef {object} Seat The regrets are totals, and so is their bound.
 * @property {number} payoff The mean.
 * @property {number} external
 * @property {number} internal
 * @property {number} swap
 * @property {number | null} phi
 * @property {number | null} bound
 * @property {Play} play
 */

/** @typedef {{recent: number[], average: number[]}} Play A number for each part. */

/**
 * One of the page's pictures. Each is given the frames once, and then one of them to show as often
 * as the slider moves.
 * @typedef {object} Picture
 * @property {HTMLElement} element
 * @property {(frames: Frame[]) => void} [load]
 * @property {(frames: Frame[], index: number) => void} show
 * @property {() => void} [destroy]
 */

/**
 * Whether the referee saw actions only, and not the strategies that they were drawn from.
 * @param {Trace} trace
 */
export function isSampled(trace) {
  return trace.feedback !== "mixed";
}
