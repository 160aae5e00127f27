// What the organiser can do. A button says what it does in its `data-` attributes.

import { html } from "hannan/dom.js";
import { whole } from "hannan/format.js";
import { ask } from "hannan/live/referee.js";

/** @import { Status } from "hannan/event/types.js" */

const DOWNLOADS = {
  "grades.csv": "Grades",
  "matches.csv": "Matches",
  "rounds.csv": "Rounds",
  "report.html": "Report",
};

/** @param {Status} status */
function mainOrder({ stage, present, missing }) {
  const start = missing.length > 0 ? `Start with ${whole(present.length)} in` : "Start";
  /** @type {Partial<Record<typeof stage, string[]>>} */
  const orders = {
    lobby: ["begin", start],
    playing: ["pause", "Pause"],
    paused: ["resume", "Resume"],
  };
  const [order, label] = orders[stage] ?? [];
  return order && html("button", { class: "primary", "data-order": order }, label);
}

/** @param {Status} status */
export function controls(status) {
  const buttons = Object.entries(DOWNLOADS).map(([file, label]) =>
    html("button", { "data-file": file, "data-name": status.name }, label),
  );
  const heading = status.stage === "finished" ? "Download" : "Download the finished matches";
  const downloads = html(
    "div",
    { class: "downloads", role: "group", "aria-label": heading },
    html("span", { class: "muted" }, heading),
    buttons,
  );
  return html(
    "div",
    { class: "controls" },
    mainOrder(status),
    status.finished_matches > 0 && downloads,
  );
}

/**
 * A plain link could not carry the token.
 * @param {string} file
 * @param {string} eventName
 */
async function download(file, eventName) {
  const href = URL.createObjectURL(await (await ask(`/${file}`)).blob());
  html("a", { href, download: `${eventName}-${file}` }).click();
  URL.revokeObjectURL(href);
}

/**
 * Does what a button says. Throws an error with the reason if that fails.
 * @param {HTMLButtonElement} button
 */
export async function press(button) {
  const { order, file, name = "" } = button.dataset;
  const warning = `Remove ${name}? They forfeit what is left, and their join string stops working.`;
  if (file) {
    await download(file, name);
  } else if (order && (order !== "remove" || confirm(warning))) {
    await ask(`/${order}`, { method: "POST", body: name });
  }
}
