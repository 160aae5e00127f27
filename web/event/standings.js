// The standings, with each mean and its interval drawn on one scale.

import { html } from "hannan/dom.js";
import { headToHead } from "hannan/event/grid.js";
import { aligned, counted } from "hannan/format.js";
import { figure, oneLine } from "hannan/parts.js";

/** @import { Scores, Standing } from "hannan/event/types.js" */
/** @typedef {{low: number, high: number, width: number}} Scale */

/** A scale narrower than this share of its ends shows only rounding error. */
const NARROWEST = 1e-8;

/**
 * @param {Standing[]} standings
 * @returns {Scale}
 */
function scaleOf(standings) {
  const ends = standings
    .filter(({ rank }) => rank > 0)
    .flatMap(({ mean, margin }) => [Number(mean) - Number(margin), Number(mean) + Number(margin)]);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  return { low, high, width: high - low > NARROWEST * Math.abs(high) ? high - low : 0 };
}

/**
 * @param {Standing} standing
 * @param {Scale} scale
 */
function interval({ mean, margin }, { low, width }) {
  const at = width > 0 ? (Number(mean) - low) / width : 0.5;
  const reach = width > 0 ? Number(margin) / width : 0;
  return html("div", { class: "interval", style: { "--at": at, "--reach": reach } });
}

/**
 * @param {Standing} standing
 * @param {boolean} isLink
 */
function nameOf({ entrant, name, house, missed, forfeits }, isLink) {
  const lapses = [
    missed && counted(missed, "missed move"),
    forfeits && counted(forfeits, "forfeit"),
  ].filter(Boolean);
  const link = { id: `entrant-${entrant}`, href: `#entrant=${entrant}`, "aria-label": name };
  return html(
    "div",
    { class: "who" },
    html(isLink ? "a" : "span", { class: "name", ...(isLink && link) }, oneLine(name)),
    house && html("span", { class: "tag" }, "house"),
    lapses.length > 0 && html("span", { class: "lapses bad" }, lapses.join(", ")),
  );
}

/**
 * @param {Standing[]} standings
 * @param {boolean} hasLinks
 */
function scoreTable(standings, hasLinks) {
  const scale = scaleOf(standings);
  const ends = [scale.low, scale.high];
  const format = aligned(ends, 4, scale.width);
  const labels = ends.map(aligned(ends, 2, scale.width)).map((end) => html("span", {}, end));
  const headings = [
    html("th", { scope: "col", class: "rank" }, "Rank"),
    html("th", { scope: "col" }, "Entrant"),
    html("th", { scope: "col", class: "scale" }, html("div", {}, labels)),
    html("th", { scope: "col", class: "numeric" }, "Mean"),
  ];
  /** @param {Standing} own */
  const row = (own) => {
    const { rank, mean, margin } = own;
    const spread = typeof margin === "number" && html("small", {}, ` ± ${format(margin)}`);
    return html(
      "tr",
      {},
      html("td", { class: "rank" }, rank > 0 ? String(rank) : "–"),
      html("td", { class: "entrant" }, nameOf(own, hasLinks && rank > 0)),
      html("td", { class: "scale" }, rank > 0 && interval(own, scale)),
      html("td", { class: "numeric" }, rank > 0 ? [format(Number(mean)), spread] : "no score"),
    );
  };
  const head = html("thead", {}, html("tr", {}, headings));
  return html("table", { class: "standings" }, head, html("tbody", {}, standings.map(row)));
}

/** @param {Standing[]} standings */
function rankList(standings) {
  const items = standings.map((own) =>
    html("li", {}, html("b", { class: "rank" }, String(own.rank || "–")), nameOf(own, false)),
  );
  return html("ul", { class: "ranks" }, items);
}

/**
 * The standings beside the head-to-head grid, or nothing until someone has a score.
 * @param {Scores} scores
 * @param {boolean} hasLinks Whether entrants and their meetings lead to their matches.
 */
export function scoreboard(scores, hasLinks) {
  const { standings, grid } = scores;
  if (!standings[0]?.rank) {
    return null;
  }
  if (standings[0].mean === undefined) {
    const reading = "This game is private, so its payoffs are shown only at the end.";
    return figure("Standings", reading, rankList(standings));
  }
  const reading =
    "The dot is the mean payoff per round, and the bar its 95% interval over the entrant's " +
    `matches.${hasLinks ? " A name leads to those matches." : ""}`;
  return html(
    "div",
    { class: "scoreboard" },
    figure("Standings", reading, scoreTable(standings, hasLinks)),
    grid.length > 0 && headToHead(scores, hasLinks),
  );
}
