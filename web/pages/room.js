// The page for the projector and the phones in the room. It directs nothing.

import { html } from "hannan/dom.js";
import { Explorer, liveRecords } from "hannan/event/explorer.js";
import { hasFinished, Progress } from "hannan/event/progress.js";
import { scoreboard } from "hannan/event/standings.js";
import { whole } from "hannan/format.js";
import { Notice } from "hannan/live/notice.js";
import { follow } from "hannan/live/referee.js";
import { masthead, oneLine } from "hannan/parts.js";

/** @import { Scores, Status } from "hannan/event/types.js" */

const MOST_IN_LARGE_TYPE = 40;

/**
 * @param {string} title
 * @param {string[]} names
 * @param {string} kind
 */
function nameCard(title, names, kind) {
  const chips = names.map((name) => html("li", { class: "name" }, oneLine(name)));
  const heading = html("h3", {}, `${title} (${whole(names.length)})`);
  const list = html("ul", { class: `chips ${kind}` }, chips);
  return names.length > 0 && html("section", { class: "card" }, heading, list);
}

/** @param {Status} status */
function lobby({ present, missing }) {
  const size = present.length + missing.length <= MOST_IN_LARGE_TYPE ? "large" : "";
  return [
    nameCard("Waiting for", missing, `awaited ${size}`),
    nameCard("In", present, `arrived ${size}`),
  ];
}

/** @param {HTMLElement} root */
export function page(root) {
  const notice = new Notice();
  const progress = new Progress();
  const explorer = new Explorer(liveRecords);
  root.append(notice.element, explorer.element);

  /** @param {Status & Scores} snapshot */
  const draw = (snapshot) => {
    const title = masthead("Live", snapshot.name || "Tournament", `Follow it at ${location.host}`);
    explorer.draw(snapshot, [
      html("div", { class: "marquee" }, title, progress.draw(snapshot)),
      ...(snapshot.stage === "lobby"
        ? lobby(snapshot)
        : [scoreboard(snapshot, hasFinished(snapshot))]),
    ]);
  };
  return () => follow(notice, draw, hasFinished);
}
