// One entrant's matches.

import { html } from "hannan/dom.js";
import { aligned, counted, number, whole } from "hannan/format.js";
import { masthead, oneLine, table } from "hannan/parts.js";

/** @import { Meeting, Standing } from "hannan/event/types.js" */
/** @import { Column } from "hannan/parts.js" */

const MOST_NAMED = 3;

/** @param {string[]} names */
function listNames(names) {
  const first = names.slice(0, MOST_NAMED).join(", ") || "Nobody";
  return names.length > MOST_NAMED ? `${first} and ${names.length - MOST_NAMED} more` : first;
}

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
    const others = entrants.filter((own) => own !== entrant);
    const text = listNames(others.map((own) => byEntrant.get(own)?.name ?? ""));
    return canReplay(match)
      ? html("a", { class: "name", href: `#match=${match}`, "aria-label": text }, oneLine(text))
      : html("span", { class: "name" }, oneLine(text));
  };

  /** @param {Meeting} meeting */
  const theirs = (meeting) => {
    const scores = meeting.scores.filter((_, seat) => seat !== seatIn(meeting));
    const total = scores.reduce((sum, score) => sum + score, 0);
    return scores.length > 0 ? format(total / scores.length) : "–";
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
 * @param {Standing} standing
 * @param {Standing[]} standings
 */
function describeStanding({ rank, mean }, standings) {
  const ranked = standings.filter((own) => own.rank > 0).length;
  return rank > 0
    ? `Rank ${whole(rank)} of ${whole(ranked)}, with a mean payoff of ${number(mean)}.`
    : "No score.";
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
  const summary = [
    describeStanding(standing, standings),
    ` This list has ${counted(meetings.length, "match", "matches")}.`,
    meetings.some(({ match }) => canReplay(match)) && " A link leads to the replay.",
  ];

  /** @param {Meeting} meeting */
  const opponentsRank = ({ entrants }) =>
    Math.min(...entrants.map((own) => (own !== entrant && byEntrant.get(own)?.rank) || Infinity));
  const rows = [...meetings].sort((one, other) => opponentsRank(one) - opponentsRank(other));
  const scores = meetings.flatMap((meeting) => meeting.scores);
  const format = aligned(scores, 4);
  const listing = table("Matches", columns(entrant, byEntrant, canReplay, format), rows);
  return [
    masthead("Entrant", standing.name, ...summary),
    meetings.length > 0 && html("section", { class: "card meetings" }, listing),
  ];
}
