// The pictures of what the players earn.

import { whole } from "hannan/format.js";
import { course, timeline } from "hannan/match/timeline.js";
import { band, Plot } from "hannan/plot.js";

/** @import { Frame, Picture, Region, Trace } from "hannan/match/trace.js" */
/** @import { Point, Series } from "hannan/plot.js" */

/**
 * A polygon, which may have shrunk to a segment or a point.
 * @param {Point[]} corners
 * @param {Series["style"]} style For one that has not.
 * @returns {Pick<Series, "style" | "points">}
 */
function polygon(corners, style) {
  if (corners.length <= 2) {
    return { style: corners.length === 1 ? "ring" : "thick", points: corners };
  }
  return { style, points: [...corners, corners[0]] };
}

/**
 * @param {Trace} trace
 * @param {Region} region
 * @returns {Picture}
 */
export function regionPicture({ players }, { payoffs, ce, cce }) {
  const [x, y] = players.map(({ name }) => ({
    label: `Payoff to ${name}`,
  }));
  const plot = new Plot({
    title: "Payoffs of equilibria",
    reading:
      "Near an equilibrium, the mean payoffs lie in the region of its kind. To lie there does not prove one.",
    x,
    y,
  });
  /** @type {Series[]} */
  const backdrop = [
    { label: "Coarse correlated", color: 1, ...polygon(cce, "dashed") },
    { label: "Correlated", color: 0, ...polygon(ce, "area") },
    {
      label: "Joint actions",
      color: "muted",
      style: "dots",
      points: payoffs[0].map((first, profile) => [first, payoffs[1][profile]]),
    },
  ];
  return {
    element: plot.element,
    show(frames, index) {
      /** @type {Point[]} */
      const path = frames
        .slice(0, index + 1)
        .map(({ seats }) => [seats[0].payoff, seats[1].payoff]);
      plot.draw([
        { label: "Mean payoffs", color: "text", style: "marker", points: path.slice(-1) },
        { label: "Their path", color: "muted", style: "thin", points: path },
        ...backdrop,
      ]);
    },
    destroy: () => plot.destroy(),
  };
}

/** @param {Trace} trace */
export function payoffsPicture({ players }) {
  const about = {
    title: "Payoffs",
    reading: "What each player has earned per round so far.",
    y: { label: "Mean payoff" },
  };
  return timeline(about, (frames) =>
    players.map(({ name }, seat) => ({
      label: name,
      color: seat,
      points: course(frames, ({ seats }) => seats[seat].payoff),
    })),
  );
}

/**
 * @param {Frame[]} frames
 * @param {number} low
 * @param {number} high
 * @returns {[number, number, number][]}
 */
function betweenQuartiles(frames, low, high) {
  return frames.flatMap(({ round, crowd }) =>
    crowd ? [[round, crowd.payoffs[low], crowd.payoffs[high]]] : [],
  );
}

/** @param {Trace} trace Of many players. */
export function spreadPicture({ seats }) {
  const about = {
    title: "Payoffs, over all players",
    reading: `What the ${whole(seats)} players have earned per round so far. A narrow band means that they fare alike.`,
    y: { label: "Mean payoff" },
  };
  return timeline(about, (frames) => [
    { label: "Median", color: 0, points: course(frames, ({ crowd }) => crowd?.payoffs[2]) },
    band("Middle half", 0, betweenQuartiles(frames, 1, 3)),
    band("Least to most", "muted", betweenQuartiles(frames, 0, 4)),
  ]);
}
