import { fill, html } from "hannan/dom.js";
import { describeMatch, MatchView } from "hannan/match/view.js";
import { masthead, nameTab } from "hannan/parts.js";

/** @import { Trace } from "hannan/match/trace.js" */

/** @param {HTMLElement} root */
export function page(root) {
  const top = html("div");
  const view = new MatchView();
  root.append(html("main", { class: "stack" }, top, view.element));
  return (/** @type {Trace} */ trace) => {
    fill(top, masthead("Match", trace.game || "Untitled game", describeMatch(trace)));
    nameTab();
    view.draw(trace);
  };
}
