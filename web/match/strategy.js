// The pictures of what a player, or a crowd, plays over time.

import { whole } from "hannan/format.js";
import { course, timeline } from "hannan/match/timeline.js";
import { isSampled } from "hannan/match/trace.js";
import { SERIES_COLORS } from "hannan/palette.js";

/** @import { Frame, Play, Player, Trace } from "hannan/match/trace.js" */

const MOST_NAMED_OF_MANY = 5;
const OTHERS = /** @type {const} */ ({ color: "muted", style: "faint" });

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
function partsNote({ actions, parts, shares }) {
  if (parts.length === actions) {
    return "";
  }
  return shares
    ? ` Neighbours among the ${whole(actions)} are added up.`
    : ` These are the first ${parts.length} of ${whole(actions)}.`;
}

/**
 * The parts that get a colour and a name, and the others. Of many, those are the most played.
 * @param {number[]} average
 */
function splitByUse(average) {
  const parts = [...average.keys()];
  if (parts.length <= SERIES_COLORS) {
    return [parts, []];
  }
  parts.sort((a, b) => average[b] - average[a]);
  return [parts.slice(0, MOST_NAMED_OF_MANY), parts.slice(MOST_NAMED_OF_MANY)];
}

/**
 * @param {Player} player
 * @param {{title: string, label: string, reading: string}} words
 * @param {(frame: Frame) => Play | undefined} playOf
 */
function partsPicture(player, { title, label, reading }, playOf) {
  const y = { label, shares: player.shares, tight: player.parts.length > SERIES_COLORS };
  return timeline({ title, reading: reading + partsNote(player), y }, (frames) => {
    /** @param {number} part */
    const points = (part) => course(frames, (frame) => playOf(frame)?.recent[part]);
    const [named, others] = splitByUse(playOf(frames[frames.length - 1])?.average ?? []);
    return [
      ...named.map((part, color) => ({ label: player.parts[part], color, points: points(part) })),
      ...others.map((part, i) => ({
        ...OTHERS,
        label: i === 0 ? "Others" : "",
        points: points(part),
      })),
    ];
  });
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
