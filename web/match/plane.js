// The path of continuous play, where it has two dimensions.

import { Plot } from "hannan/plot.js";

/** @import { Frame, Picture, Trace } from "hannan/match/trace.js" */
/** @import { Point } from "hannan/plot.js" */

/**
 * @param {string[]} labels Of the two axes.
 * @param {(frame: Frame) => number[]} placeOf
 * @returns {Picture}
 */
function pathPicture([x, y], placeOf) {
  const plot = new Plot({
    title: "Path of play",
    reading:
      "The line joins the points played at the checkpoints. If play settles, it comes to rest.",
    x: { label: x },
    y: { label: y },
  });
  return {
    element: plot.element,
    show(frames, index) {
      const path = /** @type {Point[]} */ (frames.map(placeOf));
      plot.draw([
        { label: "The round shown", color: "text", style: "marker", points: [path[index]] },
        { label: "Until then", color: 0, points: path.slice(0, index + 1) },
        { label: "", color: "muted", style: "faint", points: path },
      ]);
    },
    destroy: () => plot.destroy(),
  };
}

/** @param {Trace} trace Of two players who each choose a number. */
export function duelPicture({ players }) {
  const labels = players.map(({ name, parts }) => `${name}: ${parts[0]}`);
  return pathPicture(labels, ({ seats }) => seats.map(({ play }) => play.recent[0]));
}

/**
 * @param {Trace} trace
 * @param {number} seat Who chooses a point with two coordinates.
 */
export function planePicture({ players }, seat) {
  return pathPicture(players[seat].parts, ({ seats }) => seats[seat].play.recent);
}
