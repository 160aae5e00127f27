// The pictures of what a player, or a crowd, plays over time.

import { whole } from "hannan/format.js";
import { course, timeline } from "hannan/match/timeline.js";
import { isSampled } from "hannan/match/trace.js";
import { nthLine } from "hannan/plot.js";

/** @import { Frame, Play, Player, Trace } from "hannan/match/trace.js" */

/**
 * @param {Trace} trace
 * @param {Player} player
 */
function wording(trace, player) {
  if (isSampled(trace)) {
    return {
      title: "Recent frequencies",
      label: "Share of recent rounds",
      reading:
        "The referee sees actions, not strategies. Each line is how often an action was played " +
        "in about the last fifth of the rounds until then, and at least the last 20.",
    };
  }
  if (trace.concave) {
    return {
      title: "Point played",
      label: player.shares ? "Share" : "Value",
      reading: "Each line is one coordinate of the move. Level lines mean that play has settled.",
    };
  }
  return {
    title: "Strategy",
    label: "Probability",
    reading:
      "Each line is the probability that an action had in that round. A strategy can go on " +
      "cycling while its average converges.",
  };
}

/**
 * What a picture leaves out of a move with many parts, as a sentence to append.
 * @param {Player} player
 */
export function partsNote({ actions, parts, shares }) {
  if (parts.length === actions) {
    return "";
  }
  return shares
    ? ` Neighbours among the ${whole(actions)} are added up.`
    : ` These are the first ${parts.length} of ${whole(actions)}.`;
}

/**
 * @param {Player} player
 * @param {{title: string, label: string, reading: string}} words
 * @param {(frame: Frame) => Play | undefined} playOf
 */
function partsPicture(player, { title, label, reading }, playOf) {
  // Among many parts, each may be so small that a whole axis would flatten them all.
  const y = { label, shares: player.shares, tight: player.parts.length > 4 };
  return timeline({ title, reading: reading + partsNote(player), y }, (frames) =>
    player.parts.map((name, part) => ({
      label: name,
      ...nthLine(part),
      points: course(frames, (frame) => playOf(frame)?.recent[part]),
    })),
  );
}

/**
 * @param {Trace} trace
 * @param {number} seat
 */
export function strategyPicture(trace, seat) {
  const player = trace.players[seat];
  return partsPicture(player, wording(trace, player), (frame) => frame.seats[seat].play);
}

/** @param {Trace} trace Of many players with the same actions. */
export function crowdPicture(trace) {
  const { title, label, reading } = wording(trace, trace.players[0]);
  const words = {
    title: `${title}, over all players`,
    label,
    reading: `The mean of all ${whole(trace.seats)} players. ${reading}`,
  };
  return partsPicture(trace.players[0], words, (frame) => frame.crowd?.play);
}
