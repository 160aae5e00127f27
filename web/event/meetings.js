// One entrant's matches.

import { html } from "hannan/dom.js";
import { aligned, counted, number, whole } from "hannan/format.js";
import { masthead, oneLine, table } from "hannan/parts.js";

/** @import { Meeting, Standing } from "hannan/event/types.js" */
/** @import { Column } from "hannan/parts.js" */

const MOST_NAMED = 3;

/**
 * @param {number} entrant
 * @param {Map<number, Standing>} byEntrant
 * @param {(match: number) => boolean} canReplay
 * @param {(score: number) => string} format
 * @returns {Column<Meeting>[]}
 */
function columns(entrant, byEntrant, canReplay, format) {
  /** @param {Meeting} meeting */
  const seatIn = ({ entrants }) => entrants.indexOf(entrant);

  /** @param {Meeting} meeting */
  const opponents = ({ match, entrants }) => {
    const names = entrants.filter((own) => own !== entrant).map((own) => byEntrant.get(own)?.name);
    const more = names.length - MOST_NAMED;
    const text = names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
    const href = canReplay(match) && `#match=${match}`;
    return html(href ? "a" : "span", { class: "name", href }, oneLine(text));
  };

  /** @param {Meeting} meeting */
  const theirs = (meeting) => {
    const scores = meeting.scores.filter((_, seat) => seat !== seatIn(meeting));
    return format(scores.reduce((sum, score) => sum + score, 0) / scores.length);
  };
  return [
    { heading: "Against", cell: opponents },
    { heading: "Seat", numeric: true, cell: (own) => String(seatIn(own)) },
    { heading: "Rounds", numeric: true, cell: ({ rounds }) => whole(rounds) },
    { heading: "Payoff", numeric: true, cell: (own) => format(own.scores[seatIn(own)]) },
    { heading: "Theirs", numeric: true, cell: theirs },
  ];
}

/**
 * @param {number} entrant
 * @param {Standing[]} standings
 * @param {Meeting[]} meetings
 * @param {(match: number) => boolean} canReplay
 */
export function meetingList(entrant, standings, meetings, canReplay) {
  const byEntrant = new Map(standings.map((own) => [own.entrant, own]));
  const standing = byEntrant.get(entrant);
  if (!standing) {
    throw new Error("there is no such entrant");
  }
  const ranked = standings.filter(({ rank }) => rank > 0).length;
  const summary =
    `Rank ${standing.rank} of ${whole(ranked)}, with a mean payoff of ` +
    `${number(standing.mean)}. This list has ${counted(meetings.length, "match", "matches")}.` +
    (meetings.some(({ match }) => canReplay(match)) ? " A link leads to the replay." : "");

  /** @param {Meeting} meeting */
  const opponentsRank = ({ entrants }) =>
    Math.min(...entrants.map((own) => (own !== entrant && byEntrant.get(own)?.rank) || Infinity));
  const rows = [...meetings].sort((one, other) => opponentsRank(one) - opponentsRank(other));
  const largest = Math.max(0, ...meetings.map(({ scores }) => Math.max(...scores.map(Math.abs))));
  const listing = table(
    "Matches",
    columns(entrant, byEntrant, canReplay, aligned(largest, 4)),
    rows,
  );
  return [
    masthead("Entrant", standing.name, summary),
    meetings.length > 0 && html("section", { class: "card meetings" }, listing),
  ];
}
