// The match page of `hannan run --watch`.

import { html } from "hannan/dom.js";
import { Notice } from "hannan/live/notice.js";
import { follow } from "hannan/live/referee.js";
import { page as matchPage } from "hannan/pages/match.js";

/** @import { Trace } from "hannan/match/trace.js" */

/** @param {HTMLElement} root */
export function page(root) {
  const notice = new Notice();
  const body = html("div");
  root.append(notice.element, body);
  const drawMatch = matchPage(body);

  let isFinal = false;
  /** @param {Trace} trace */
  const draw = (trace) => {
    isFinal = trace.finished;
    drawMatch(trace);
  };
  return () => follow(draw, (contact) => notice.tell(contact, isFinal));
}
