// The pictures of regret, and of the gaps to equilibrium that are made of it.

import { course, timeline } from "hannan/match/timeline.js";
import { isSampled } from "hannan/match/trace.js";

/** @import { Frame, Trace } from "hannan/match/trace.js" */
/** @import { Series } from "hannan/plot.js" */

/**
 * A gap has the colour of the regret that it is made of. The coarse one is dashed, and listed first
 * to lie on top, as the two are often equal.
 */
const COLORS = { swap: 0, external: 1, internal: 2, phi: 3 };

/** @param {Trace} trace */
function gapsReading(trace) {
  const meaning = trace.concave
    ? "Upper bounds on what any player could gain per round by deviating."
    : "The most that any player could gain per round by deviating from the average play.";
  return `${meaning} A falling line means convergence, and 0 is an exact equilibrium.`;
}

/**
 * The bound on the correlated gap holds for the coarse one too, so one bound is enough.
 * @param {Frame[]} frames
 * @returns {Series}
 */
function gapBound(frames) {
  const coarse = frames[0].ce_bound === null;
  return {
    label: coarse ? "Bound on the coarse gap" : "Bound",
    color: "muted",
    style: "dotted",
    points: course(frames, (frame) => (coarse ? frame.cce_bound : frame.ce_bound)),
  };
}

/** @param {Trace} trace */
export function gapsPicture(trace) {
  const y = { label: "Gain per round", log: true };
  // The Nash gap of sampled actions is noise, unless the players aim to stand still.
  const showsNash = !isSampled(trace) || trace.until?.startsWith("nash");
  const showsWeighted = trace.until?.startsWith("weighted") || !(isSampled(trace) || trace.concave);
  return timeline(
    { title: "Distance to equilibrium", reading: gapsReading(trace), y },
    (frames) => [
      { label: "Φ", color: COLORS.phi, points: course(frames, (frame) => frame.phi_gap) },
      {
        label: "Coarse correlated",
        color: COLORS.external,
        style: "dashed",
        points: course(frames, (frame) => frame.cce_gap),
      },
      { label: "Correlated", color: COLORS.swap, points: course(frames, (frame) => frame.ce_gap) },
      {
        label: "Correlated, weighted by t²",
        color: COLORS.swap,
        style: "thin",
        points: showsWeighted ? course(frames, (frame) => frame.weighted_ce_gap) : [],
      },
      {
        label: "Nash, that round",
        color: "text",
        style: "thin",
        points: showsNash ? course(frames, (frame) => frame.nash_gap) : [],
      },
      gapBound(frames),
    ],
  );
}

/**
 * @param {Trace} trace
 * @param {number} seat
 */
function regretReading(trace, seat) {
  const { bound } = trace.players[seat];
  if (trace.concave) {
    return (
      "The most that the player would have gained in hindsight by keeping to one point " +
      "(external) or by its deviations (Φ). It is learning if the lines fall."
    );
  }
  const internal = bound?.kind === "internal" ? ", from replacing one action (internal)" : "";
  const meaning = `The gain in hindsight from one fixed action (external)${internal} or from replacing each action by another (swap).`;
  if (!bound) {
    return `${meaning} The player is learning if the lines fall.`;
  }
  const chance = isSampled(trace) ? ", plus a margin for luck that holds 99 times in 100" : "";
  return `${meaning} The bound is ${bound.formula} over T rounds of m actions, times the payoff range${chance}.`;
}

/**
 * @param {Trace} trace
 * @param {number} seat
 */
export function regretPicture(trace, seat) {
  const { bound } = trace.players[seat];
  const y = { label: "Regret per round", log: true };
  /**
   * @param {Frame[]} frames
   * @param {keyof typeof COLORS | "bound"} kind
   */
  const perRound = (frames, kind) =>
    course(frames, ({ seats, round }) => seats[seat][kind] && seats[seat][kind] / round);

  return timeline({ title: "Regret", reading: regretReading(trace, seat), y }, (frames) => [
    { label: "Φ", color: COLORS.phi, points: perRound(frames, "phi") },
    {
      label: "External",
      color: COLORS.external,
      style: "dashed",
      points: perRound(frames, "external"),
    },
    { label: "Swap", color: COLORS.swap, points: trace.concave ? [] : perRound(frames, "swap") },
    {
      label: "Internal",
      color: COLORS.internal,
      style: "thin",
      points: bound?.kind === "internal" ? perRound(frames, "internal") : [],
    },
    {
      label: `Bound on ${bound?.kind}`,
      color: "muted",
      style: "dotted",
      points: perRound(frames, "bound"),
    },
  ]);
}
