// The page from which a tournament is directed.

import { html } from "hannan/dom.js";
import { controls, press } from "hannan/event/controls.js";
import { Explorer, liveRecords } from "hannan/event/explorer.js";
import { guestList } from "hannan/event/guests.js";
import { hasFinished, Progress } from "hannan/event/progress.js";
import { scoreboard } from "hannan/event/standings.js";
import { number, whole } from "hannan/format.js";
import { Notice } from "hannan/live/notice.js";
import { follow } from "hannan/live/referee.js";
import { masthead, table } from "hannan/parts.js";

/** @import { Backstage, Scores, SideMatch, Status } from "hannan/event/types.js" */
/** @import { Column } from "hannan/parts.js" */
/** @typedef {Status & Scores & Backstage} Snapshot */

/** @type {Column<SideMatch>[]} */
const SIDE_MATCH_COLUMNS = [
  { heading: "Match", numeric: true, cell: ({ match }) => String(match) },
  { heading: "Game", cell: ({ game }) => game },
  {
    heading: "Entrants and mean payoffs",
    cell: ({ seats }) => seats.map((own) => `${own.entrant} (${number(own.score)})`).join(", "),
  },
  {
    heading: "Round",
    numeric: true,
    cell: (own) =>
      own.failure ? "cut short" : `${whole(own.rounds_played)} of ${whole(own.rounds)}`,
  },
];

/** @param {SideMatch[]} matches */
function sideMatches(matches) {
  const title = "The latest matches";
  const listing = table(title, SIDE_MATCH_COLUMNS, [...matches].reverse());
  return matches.length > 0 && html("section", { class: "card" }, html("h3", {}, title), listing);
}

/** @param {Snapshot} snapshot */
function heading({ name, stage, holds_secrets, room_link }) {
  const hint = ["Open one with ", html("code", {}, "hannan admin tournament open FILE.toml"), ". "];
  const room = html("a", { href: room_link, target: "_blank" }, room_link);
  return masthead(
    "Organiser",
    name || "Standing referee",
    ...(stage === "unspecified" ? hint : []),
    holds_secrets && html("strong", {}, "This page shows what entrants must not see. "),
    ...(room_link ? ["The room's page is at ", room] : []),
  );
}

/** @param {HTMLElement} root */
export function page(root) {
  const notice = new Notice();
  const progress = new Progress();
  const explorer = new Explorer(liveRecords);
  root.append(notice.element, explorer.element);
  root.addEventListener("click", async ({ target }) => {
    if (target instanceof HTMLButtonElement) {
      notice.say("");
      await press(target).catch((error) => notice.say(`That was not done: ${error.message}.`));
    }
  });

  /** @param {Snapshot} snapshot */
  const draw = (snapshot) => {
    const parts = [guestList(snapshot), scoreboard(snapshot, true)];
    explorer.draw(snapshot, [
      heading(snapshot),
      html("section", { class: "card desk" }, progress.draw(snapshot), controls(snapshot)),
      ...(hasFinished(snapshot) ? parts.reverse() : parts),
      sideMatches(snapshot.overview.matches),
    ]);
  };
  return () => follow(notice, draw, hasFinished);
}
