// The report of `hannan reproduce`: each claim, with what was measured beside what it allows.

import { html } from "hannan/dom.js";
import { counted, number } from "hannan/format.js";
import { masthead, nameTab } from "hannan/parts.js";

/**
 * @typedef {object} Claim
 * @property {string} name
 * @property {string} source
 * @property {string} statement
 * @property {string} quantity
 * @property {number | null} at_least
 * @property {number | null} at_most
 * @property {number | null} measured
 * @property {string | null} failure Why nothing was measured.
 * @property {boolean} passed
 */

/** @typedef {{seed: string, quick: boolean, agent: string, claims: Claim[]}} Results */

/** The room at each end of a gauge, as a share of what lies between. */
const MARGIN = 0.2;

/** @param {Claim} claim */
function allowed({ at_least: least, at_most: most }) {
  if (least === null) {
    return `at most ${number(most)}`;
  }
  if (most === null) {
    return `at least ${number(least)}`;
  }
  if (number(least) !== number(most)) {
    return `${number(least)} to ${number(most)}`;
  }
  return least === most
    ? number(least)
    : `${number((least + most) / 2)} ± ${number((most - least) / 2)}`;
}

/**
 * A number line with the allowed range shaded, and a dot at the measurement.
 * @param {Claim} claim
 * @param {number} measured
 */
function gauge({ at_least: least, at_most: most }, measured) {
  // With a limit on one side only, 0 gives the line its scale.
  const marks = [least ?? 0, most ?? 0, measured];
  const [low, high] = [Math.min(...marks), Math.max(...marks)];
  /** @param {number} value */
  const place = (value) => {
    const share = high > low ? (value - low) / (high - low) : 0.5;
    return (100 * (share + MARGIN)) / (1 + 2 * MARGIN);
  };
  const range = {
    left: `${least === null ? 0 : place(least)}%`,
    right: `${most === null ? 0 : 100 - place(most)}%`,
    "border-left-style": least === null ? "none" : "solid",
    "border-right-style": most === null ? "none" : "solid",
  };
  const labelled = number(low) === number(high) ? [(low + high) / 2] : [low, high];
  const ticks = labelled.map((value) =>
    html("span", { class: "tick", style: { left: `${place(value)}%` } }, number(value)),
  );
  return html(
    "div",
    { class: "gauge", "aria-hidden": "true" },
    html("span", { class: "range", style: range }),
    html("span", { class: "dot", style: { left: `${place(measured)}%` } }),
    ticks,
  );
}

/** @param {Claim} claim */
function claimCard(claim) {
  const { name, source, statement, quantity, measured, failure, passed } = claim;
  const verdict = html("span", { class: passed ? "good" : "bad" }, passed ? "✓ Pass" : "✗ Fail");
  const found = measured === null ? `nothing, as ${failure}` : html("strong", {}, number(measured));
  return html(
    "article",
    { class: passed ? "card claim" : "card claim failed" },
    html("h3", {}, name, " ", verdict),
    html("p", { class: "muted" }, source),
    html("p", { class: "statement" }, statement),
    html("p", { class: "muted experiment" }, `Experiment: ${quantity}.`),
    html("p", {}, "Measured ", found, `; allowed ${allowed(claim)}`),
    measured !== null && gauge(claim, measured),
  );
}

/**
 * @param {string} title
 * @param {Claim[]} claims
 */
function section(title, claims) {
  const cards = html("div", { class: "cards" }, claims.map(claimCard));
  return claims.length > 0 && html("section", { class: "stack" }, html("h2", {}, title), cards);
}

/** @param {Results} results */
function summary({ seed, quick, agent }) {
  return [
    `Each claim of the papers was put to an experiment that could contradict it, with seed ${seed}. `,
    quick && "The longest experiments were cut short. ",
    agent && `Every learner was replaced by ${agent}. `,
    "A claim passes if its dot, the measurement, lies in the shaded range that the claim allows.",
  ];
}

/** @param {HTMLElement} root */
export function page(root) {
  return (/** @type {Results} */ results) => {
    const passed = results.claims.filter((claim) => claim.passed);
    const failed = results.claims.filter((claim) => !claim.passed);
    const title = `${passed.length} of ${counted(results.claims.length, "claim")} passed`;
    const top = masthead("Claims", title, ...summary(results));
    const sections = [section("Failed", failed), section("Passed", passed)];
    root.replaceChildren(html("main", { class: "stack" }, top, sections));
    nameTab();
  };
}
