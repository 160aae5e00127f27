// Leads from a tournament's front page to an entrant's matches, and on to a replay. The place is in
// the address, as `#entrant=3`, `#entrant=3&against=5` or `#match=12`, so the browser's history works.

import { html } from "hannan/dom.js";
import { meetingList } from "hannan/event/meetings.js";
import { shortened } from "hannan/format.js";
import { patch } from "hannan/live/patch.js";
import { ask, pause } from "hannan/live/referee.js";
import { describeMatch, MatchView } from "hannan/match/view.js";
import { masthead, nameTab } from "hannan/parts.js";

/** @import { Child } from "hannan/dom.js" */
/** @import { Meeting, Scores, Stage } from "hannan/event/types.js" */
/** @import { Trace } from "hannan/match/trace.js" */

/**
 * @typedef {object} Records
 * @property {(entrant: number) => Promise<Meeting[]>} meetings
 * @property {(match: number) => Promise<Trace>} replay
 * @property {(match: number) => boolean} canReplay
 */

/** A long match is slow to replay, so the rest between requests grows with their time. */
const LEAST_REST_MILLISECONDS = 1000;
const REST_OVER_WORK = 5;

const LONGEST_NAME_IN_TITLE = 30;

/** @type {Records} */
export const liveRecords = {
  meetings: async (entrant) => (await ask(`/entrant/${entrant}`)).json(),
  replay: async (match) => (await ask(`/match/${match}`)).json(),
  canReplay: () => true,
};

/** @param {Trace} trace */
function titleOf({ seats, players, game }) {
  const names = players.map(({ agent }) => shortened(agent, LONGEST_NAME_IN_TITLE));
  return seats === 2 ? names.join(" against ") : game || "Untitled game";
}

export class Explorer {
  #front = html("main", { class: "stack" });
  #detail = html("main", { class: "stack", hidden: true, tabindex: -1 });
  element = html("div", {}, this.#front, this.#detail);

  /** @type {(Scores & {stage: Stage, event?: number}) | null} */
  #event = null;
  #visit = new AbortController();
  #records;

  /** @param {Records} records */
  constructor(records) {
    this.#records = records;
    addEventListener("hashchange", () => this.#go());
  }

  /**
   * @param {Scores & {stage: Stage, event?: number}} event
   * @param {Child[]} front
   */
  draw(event, front) {
    const isFirst = this.#event === null;
    // Entrants and matches are numbered anew in each event.
    if (this.#event?.event && this.#event.event !== event.event) {
      location.hash = "";
    }
    this.#event = event;
    patch(this.#front, front);
    if (isFirst) {
      this.#go();
    }
    nameTab();
  }

  #go() {
    this.#visit.abort();
    this.#visit = new AbortController();
    const place = new URLSearchParams(location.hash.slice(1));
    const isFront = !this.#event || (!place.has("match") && !place.has("entrant"));
    this.#front.hidden = !isFront;
    this.#detail.hidden = isFront;
    if (!isFront) {
      this.#open(place, this.#visit.signal);
    }
    nameTab();
  }

  /**
   * @param {URLSearchParams} place
   * @param {AbortSignal} signal
   */
  #open(place, signal) {
    const back = html("a", { class: "back", href: "#" }, "← Standings");
    const trouble = html("p", { class: "bad", hidden: true });
    const body = html("div", { class: "stack" }, html("p", { class: "muted" }, "Loading…"));
    this.#detail.replaceChildren(back, trouble, body);
    this.#detail.focus();
    const show = place.has("match")
      ? this.#replayer(body, Number(place.get("match")), signal)
      : this.#lister(body, Number(place.get("entrant")), place.get("against"));
    this.#repeat(show, trouble, signal);
  }

  /**
   * A failure is tried again, as the network or the referee may come back.
   * @param {() => Promise<boolean>} show Returns whether there may be more to show.
   * @param {HTMLElement} trouble
   * @param {AbortSignal} signal
   */
  async #repeat(show, trouble, signal) {
    while (!signal.aborted) {
      const began = performance.now();
      const wasOver = this.#event?.stage === "finished" || this.#event?.stage === "stopped";
      try {
        const hasMore = await show();
        trouble.hidden = true;
        nameTab();
        if (!hasMore || wasOver) {
          return;
        }
      } catch (error) {
        trouble.textContent = `This cannot be shown: ${/** @type {Error} */ (error).message}.`;
        trouble.hidden = false;
      }
      // Time lost to the network was no work for the referee.
      const work = trouble.hidden ? performance.now() - began : 0;
      await pause(Math.max(LEAST_REST_MILLISECONDS, REST_OVER_WORK * work));
    }
  }

  /**
   * @param {HTMLElement} body
   * @param {number} entrant
   * @param {string | null} against
   */
  #lister(body, entrant, against) {
    return async () => {
      const meetings = (await this.#records.meetings(entrant)).filter(
        ({ entrants }) => against === null || entrants.includes(Number(against)),
      );
      const standings = this.#event?.standings ?? [];
      patch(body, meetingList(entrant, standings, meetings, this.#records.canReplay));
      return true;
    };
  }

  /**
   * @param {HTMLElement} body
   * @param {number} match
   * @param {AbortSignal} signal
   */
  #replayer(body, match, signal) {
    const top = html("div");
    const view = new MatchView();
    signal.addEventListener("abort", () => view.destroy());
    let shownRound = 0;
    return async () => {
      if (!this.#records.canReplay(match)) {
        throw new Error("that match is not in this file");
      }
      const trace = await this.#records.replay(match);
      // Rounds on their way to the disk can be missing from one answer.
      const round = trace.frames.at(-1)?.round ?? 0;
      if (round > shownRound && !signal.aborted) {
        if (shownRound === 0) {
          body.replaceChildren(top, view.element);
        }
        patch(top, masthead(`Match ${match}`, titleOf(trace), describeMatch(trace)));
        view.draw(trace);
        shownRound = round;
      }
      return !trace.finished;
    };
  }
}
