// The organiser's view of who is connected, with those who need attention first.

import { html } from "hannan/dom.js";
import { counted, number, whole } from "hannan/format.js";
import { oneLine } from "hannan/parts.js";

/** @import { Backstage, Guest, Status } from "hannan/event/types.js" */

/** Each state has a sign and a word, so that colour is never all there is. In order of urgency. */
const STATES = {
  late: { sign: "+", word: "Late", tone: "bad" },
  missing: { sign: "✕", word: "Missing", tone: "bad" },
  practising: { sign: "◐", word: "Practising", tone: "bad" },
  in: { sign: "✓", word: "In", tone: "good" },
  unseated: { sign: "–", word: "Has no match", tone: "muted" },
  unlisted: { sign: "?", word: "Not on the roster", tone: "muted" },
  done: { sign: "✓", word: "Done", tone: "muted" },
  absent: { sign: "–", word: "Absent", tone: "muted" },
  removed: { sign: "–", word: "Removed", tone: "muted" },
};

/**
 * @param {Guest} guest
 * @param {Status & Backstage} snapshot
 * @returns {keyof typeof STATES}
 */
function stateOf({ name, connected, revoked }, { stage, present, missing, seated, roster }) {
  if (revoked) {
    return "removed";
  }
  if (missing.includes(name)) {
    return connected ? "practising" : "missing";
  }
  if (present.includes(name) || (connected && stage === "unspecified")) {
    return "in";
  }
  if (seated.includes(name)) {
    return "done";
  }
  if (!connected) {
    return "absent";
  }
  if (stage === "playing" || stage === "paused") {
    return "late";
  }
  return roster.includes(name) ? "unseated" : "unlisted";
}

/**
 * @param {Guest} guest
 * @param {keyof typeof STATES} state
 */
function tile({ name, connected, latency_seconds, missed_moves }, state) {
  const { sign, word, tone } = STATES[state];
  const milliseconds = Number((1000 * latency_seconds).toPrecision(2));
  const facts = [
    connected && milliseconds > 0 && `${number(milliseconds)} ms`,
    missed_moves > 0 && `${whole(missed_moves)} missed`,
  ].filter(Boolean);
  const [order, label] = state === "late" ? ["admit", "Admit"] : ["remove", "Remove"];
  const button = {
    id: `guest-${name}`,
    class: order,
    "data-order": order,
    "data-name": name,
    "aria-label": `${label} ${name}`,
  };
  return html(
    "li",
    { class: tone },
    html("span", { class: "sign", "aria-hidden": "true" }, sign),
    html("span", { class: "name" }, oneLine(name)),
    html("small", {}, [word, ...facts].join(" · ")),
    state !== "removed" && html("button", button, label),
  );
}

/** @param {Status & Backstage} snapshot */
export function guestList(snapshot) {
  const { stage, roster, seated, overview } = snapshot;
  // Join strings last the term, so the referee also knows the students of other classes.
  const concerned = new Set([...roster, ...seated]);
  const urgency = Object.keys(STATES);
  const guests = overview.entrants
    .filter(({ name, connected }) => stage === "unspecified" || connected || concerned.has(name))
    .map((guest) => ({ guest, state: stateOf(guest, snapshot) }))
    .sort((one, other) => urgency.indexOf(one.state) - urgency.indexOf(other.state));
  if (guests.length === 0) {
    return null;
  }
  const tiles = guests.map(({ guest, state }) => tile(guest, state));
  return html(
    "section",
    { class: "card" },
    html("h3", {}, counted(guests.length, "entrant"), " with a join string"),
    html("ul", { class: `guests ${stage}` }, tiles),
  );
}
