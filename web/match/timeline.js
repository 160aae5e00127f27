import { Plot } from "hannan/plot.js";

/** @import { Axis } from "hannan/axis.js" */
/** @import { Frame, Picture } from "hannan/match/trace.js" */
/** @import { Point, Series } from "hannan/plot.js" */

/**
 * A figure through the rounds, in the frames that have it.
 * @param {Frame[]} frames
 * @param {(frame: Frame) => number | null | undefined} figure
 * @returns {Point[]}
 */
export function course(frames, figure) {
  return frames.flatMap((frame) => {
    const value = figure(frame);
    return typeof value === "number" ? [[frame.round, value]] : [];
  });
}

/**
 * A plot over the rounds, on which the slider moves a cursor. Empty series are left out.
 * @param {{title: string, reading: string, y: Axis}} about
 * @param {(frames: Frame[]) => Series[]} series
 * @returns {Picture}
 */
export function timeline(about, series) {
  const plot = new Plot({ ...about, x: { label: "Round", log: true, tight: true } });
  return {
    element: plot.element,
    load: (frames) => plot.draw(series(frames).filter(({ points }) => points.length > 0)),
    show: (frames, index) => plot.mark(index < frames.length - 1 ? frames[index].round : null),
    destroy: () => plot.destroy(),
  };
}
