// How far a tournament has come, and how long the rest may take.

import { html } from "hannan/dom.js";
import { counted, whole } from "hannan/format.js";

/** @import { Status } from "hannan/event/types.js" */

const STAGES = {
  unspecified: "No tournament is open",
  lobby: "In the lobby",
  playing: "In play",
  paused: "Paused",
  finished: "Finished",
  stopped: "Stopped",
};

/** The pace is that of the recent past, since fast entrants finish early and slow ones remain. */
const MEMORY_SECONDS = 20;
const LEAST_SECONDS = 1.5;

/** @param {Status} status */
export function hasFinished({ stage }) {
  return stage === "finished";
}

/** @param {number} seconds */
function roughly(seconds) {
  if (seconds < 57.5) {
    return counted(Math.max(5, 5 * Math.round(seconds / 5)), "second");
  }
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

export class Progress {
  /** @type {{seconds: number, share: number}[]} */
  #past = [];

  /**
   * Call it with each snapshot.
   * @param {Status} status
   */
  draw(status) {
    const { stage, present, missing, matches, finished_matches } = status;
    const left = this.#secondsLeft(status);
    const expected = present.length + missing.length;
    const facts = [
      stage === "lobby" && `${whole(present.length)} of ${counted(expected, "entrant")} in`,
      matches > 0 &&
        `${whole(finished_matches)} of ${counted(matches, "match", "matches")} finished`,
      left !== null && `about ${roughly(left)} left`,
      status.failure,
    ];
    const share =
      stage === "lobby"
        ? present.length / expected
        : (status.progress ?? finished_matches / matches);
    const line = [
      html("strong", { class: `stage ${stage}`, role: "status" }, STAGES[stage]),
      html("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ];
    const bar = html("progress", { value: share || 0, "aria-label": "Progress" });
    const hasBar = stage !== "unspecified" && stage !== "finished";
    return html("div", { class: "progress" }, html("p", {}, line), hasBar && bar);
  }

  /** @param {Status} status */
  #secondsLeft({ stage, progress }) {
    if (stage !== "playing" || progress === null) {
      this.#past = [];
      return null;
    }
    const seconds = performance.now() / 1000;
    this.#past.push({ seconds, share: progress });
    while (this.#past.length > 2 && this.#past[1].seconds < seconds - MEMORY_SECONDS) {
      this.#past.shift();
    }
    const elapsed = seconds - this.#past[0].seconds;
    const gained = progress - this.#past[0].share;
    return elapsed >= LEAST_SECONDS && gained > 0 ? (elapsed * (1 - progress)) / gained : null;
  }
}
