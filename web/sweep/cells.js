// A sweep's data, and the ways in which its cells differ.

/** @typedef {[lower: number, median: number, upper: number]} Quartiles Over seeds. */

/**
 * @typedef {object} Cell One game, line-up and point of the grid.
 * @property {string} game
 * @property {string} agents
 * @property {Record<string, string>} settings Those that the spec gives.
 * @property {string[]} grid A value for each of the grid's names; empty for one that is not used.
 * @property {number} failed
 * @property {string} error That of the first run that failed.
 * @property {number[]} rounds
 * @property {Record<string, Quartiles[] | undefined>} curves For each figure, at each round.
 */

/**
 * @typedef {object} About
 * @property {string} version
 * @property {string} spec
 * @property {number} cells In all. A large sweep's page holds only the first.
 * @property {number} seeds
 * @property {number} failed
 * @property {string[]} grid
 */

/** @typedef {{about: About, cells: Cell[]}} Sweep */

/**
 * @typedef {object} Trait Something in which cells can differ.
 * @property {string} name
 * @property {(cell: Cell) => string} of Empty if the cell does not have it.
 */

/** @type {Trait} */
export const GAME = { name: "Game", of: (cell) => cell.game };

/** @type {Trait} */
export const LINEUP = { name: "Line-up", of: (cell) => cell.agents };

/**
 * @template Value
 * @param {Value[]} values
 */
export function distinct(values) {
  return [...new Set(values)];
}

/**
 * @param {Trait[]} traits
 * @param {Cell[]} cells
 */
export function varying(traits, cells) {
  return traits.filter((trait) => distinct(cells.map(trait.of)).length > 1);
}

/**
 * @param {About} about
 * @returns {Trait[]}
 */
export function gridTraits(about) {
  return about.grid.map((name, index) => ({ name, of: (cell) => cell.grid[index] }));
}

/**
 * Each reads like `tremble 0.1`.
 * @param {Cell[]} cells
 * @returns {Trait[]}
 */
export function settingTraits(cells) {
  const names = distinct(cells.flatMap((cell) => Object.keys(cell.settings)));
  return names.map((name) => ({ name, of: (cell) => `${name} ${cell.settings[name] ?? "unset"}` }));
}

/**
 * @param {Trait[]} traits
 * @param {Cell} cell
 */
export function describe(traits, cell) {
  return traits.map((trait) => trait.of(cell)).join(", ");
}
