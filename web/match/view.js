// A match in pictures, for a page of its own or a part of another.

import { fill, html } from "hannan/dom.js";
import { counted, number, whole } from "hannan/format.js";
import { gapFigures, playerFigures } from "hannan/match/figures.js";
import { jointPicture } from "hannan/match/joint.js";
import { payoffsPicture, regionPicture, spreadPicture } from "hannan/match/payoffs.js";
import { duelPicture, planePicture } from "hannan/match/plane.js";
import { gapsPicture, regretPicture } from "hannan/match/regret.js";
import { Replay } from "hannan/match/replay.js";
import { simplexPicture } from "hannan/match/simplex.js";
import { crowdPicture, strategyPicture } from "hannan/match/strategy.js";

/** @import { Frame, Picture, Trace } from "hannan/match/trace.js" */

/**
 * The players, rules and progress of a match, in a line.
 * @param {Trace} trace
 */
export function describeMatch(trace) {
  const played = trace.frames.at(-1)?.round ?? 0;
  const missed = trace.finished ? "not reached" : "not reached yet";
  const facts = [
    counted(trace.seats, "player"),
    trace.finished
      ? counted(played, "round")
      : `${whole(played)} of ${counted(trace.most_rounds, "round")}`,
    `${trace.feedback} feedback`,
    trace.until && `target ${trace.until} ${trace.reached ? "reached" : missed}`,
    trace.tremble > 0 && `tremble ${number(trace.tremble)}`,
    trace.payoff_noise > 0 && `payoff noise ${number(trace.payoff_noise)}`,
    trace.note,
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * The pictures of the match as a whole that suit its game.
 * @param {Trace} trace
 */
function overview(trace) {
  const [{ crowd, joint }] = trace.frames;
  if (crowd) {
    const play = crowd.play.average.length > 0 ? [crowdPicture(trace)] : [];
    return [gapsPicture(trace), ...play, spreadPicture(trace)];
  }
  const isDuel =
    trace.seats === 2 && trace.players.every((one) => !one.shares && one.actions === 1);
  return [
    gapsPicture(trace),
    ...(isDuel ? [duelPicture(trace)] : []),
    ...(joint.length > 0 ? [jointPicture(trace)] : []),
    trace.region ? regionPicture(trace, trace.region) : payoffsPicture(trace),
  ];
}

/**
 * @param {Trace} trace
 * @param {number} seat
 */
function seatPictures(trace, seat) {
  const { shares, actions } = trace.players[seat];
  return [
    regretPicture(trace, seat),
    strategyPicture(trace, seat),
    ...(shares && actions === 3 ? [simplexPicture(trace, seat)] : []),
    ...(!shares && actions === 2 ? [planePicture(trace, seat)] : []),
  ];
}

/** Draws one match. Put `element` on the page, and call `draw` with each newer trace of it. */
export class MatchView {
  element = html("div", { class: "stack" });
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Picture[]} */
  #pictures = [];
  #replay = new Replay((index) => {
    this.#pictures.forEach((picture) => picture.show(this.#frames, index));
  });

  /** @param {Trace} trace */
  draw(trace) {
    if (trace.frames.length === 0) {
      fill(this.element, html("p", { class: "card muted" }, "No round has been played."));
      return;
    }
    if (this.#pictures.length === 0) {
      this.#layOut(trace);
    }
    this.#frames = trace.frames;
    this.#pictures.forEach((picture) => picture.load?.(trace.frames));
    this.#replay.offer(trace.frames.map(({ round }) => round));
  }

  /** Call when the view is taken off the page for good. */
  destroy() {
    this.#replay.stop();
    this.#pictures.forEach((picture) => picture.destroy?.());
  }

  /** @param {Trace} trace */
  #layOut(trace) {
    const seats = trace.players.map(({ name, agent }, seat) =>
      html(
        "section",
        { class: "stack" },
        html("h2", {}, name, " ", html("span", { class: "agent" }, agent)),
        this.#row(seatPictures(trace, seat)),
      ),
    );
    fill(
      this.element,
      this.#replay.element,
      this.#row([gapFigures(trace)]),
      this.#row(overview(trace)),
      this.#row([playerFigures(trace)]),
      seats,
    );
  }

  /** @param {Picture[]} pictures */
  #row(pictures) {
    this.#pictures.push(...pictures);
    const elements = pictures.map(({ element }) => element);
    return html("div", { class: "cards" }, elements);
  }
}
