// A tournament's report.

import { Explorer } from "hannan/event/explorer.js";
import { scoreboard } from "hannan/event/standings.js";
import { counted, whole } from "hannan/format.js";
import { masthead } from "hannan/parts.js";

/** @import { Meeting, Scores } from "hannan/event/types.js" */
/** @import { Trace } from "hannan/match/trace.js" */

/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {number} matches
 * @property {number} finished_matches
 * @property {string | null} seed Once every match has finished.
 * @property {Meeting[]} meetings Those that fit.
 */

/** @typedef {{event: Summary & Scores, replays: Record<number, Trace>}} Report */

/** @param {Report} report */
function summary({ event, replays }) {
  const { standings, matches, finished_matches, meetings, seed } = event;
  const played = counted(matches, "match", "matches");
  const replayed = Object.keys(replays).length;
  const kept = meetings.length < finished_matches ? `lists ${whole(meetings.length)} and ` : "";
  return [
    `${counted(standings.length, "entrant")}, `,
    seed === null
      ? `${whole(finished_matches)} of ${played} finished.`
      : `${played}, seed ${seed}.`,
    replayed < finished_matches &&
      ` To stay small, this file ${kept}replays ${whole(replayed)}, among the best entrants.`,
  ];
}

/** @param {HTMLElement} root */
export function page(root) {
  /** @param {Report} report */
  return (report) => {
    const { event, replays } = report;
    const explorer = new Explorer({
      meetings: async (entrant) => event.meetings.filter((own) => own.entrants.includes(entrant)),
      replay: async (match) => replays[match],
      canReplay: (match) => match in replays,
    });
    root.replaceChildren(explorer.element);
    const title = masthead("Tournament report", event.name, ...summary(report));
    explorer.draw({ ...event, stage: "finished" }, [title, scoreboard(event, true)]);
  };
}
