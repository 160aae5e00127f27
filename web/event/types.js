// What server/view and server/web say about a tournament.

/**
 * The figures are left out while a game is private.
 * @typedef {object} Standing
 * @property {number} entrant Its number in the event.
 * @property {string} name
 * @property {boolean} house
 * @property {number} rank 0 until it has a score.
 * @property {number | null} [mean] Payoff per round.
 * @property {number | null} [margin] Half the width of the mean's 95% interval.
 * @property {number} [missed]
 * @property {number} [forfeits]
 */

/**
 * @typedef {object} Scores
 * @property {Standing[]} standings Best first.
 * @property {(number | null)[][]} grid The row's mean against the column, in the same order.
 *   It is empty, or has a mean somewhere.
 */

/** @typedef {"unspecified" | "lobby" | "playing" | "paused" | "finished" | "stopped"} Stage */

/**
 * @typedef {object} Status
 * @property {string} name
 * @property {number} event Its number in the database, or 0 until it has begun.
 * @property {Stage} stage `unspecified` if no tournament is open.
 * @property {string} failure
 * @property {number} matches
 * @property {number} finished_matches
 * @property {number | null} progress The share of rounds played, unless their number is secret.
 * @property {string[]} present Of the entrants that are still needed.
 * @property {string[]} missing
 */

/**
 * @typedef {object} Guest
 * @property {string} name
 * @property {boolean} connected
 * @property {boolean} revoked
 * @property {number} missed_moves
 * @property {number} latency_seconds
 */

/**
 * A match of `hannan admin start`.
 * @typedef {object} SideMatch
 * @property {number} match
 * @property {string} game
 * @property {number} rounds
 * @property {number} rounds_played
 * @property {string} failure
 * @property {{entrant: string, score: number}[]} seats
 */

/**
 * What only the organiser is told.
 * @typedef {object} Backstage
 * @property {boolean} holds_secrets
 * @property {string[]} roster
 * @property {string[]} seated The guests that have a match.
 * @property {{entrants: Guest[], matches: SideMatch[]}} overview
 * @property {string} room_link
 */

/**
 * @typedef {object} Meeting
 * @property {number} match
 * @property {number} rounds
 * @property {number[]} entrants One for each seat.
 * @property {number[]} scores
 */

export {};
