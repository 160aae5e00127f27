// The match page of `hannan run --watch`.

import { html } from "hannan/dom.js";
import { Notice } from "hannan/live/notice.js";
import { follow } from "hannan/live/referee.js";
import { page as matchPage } from "hannan/pages/match.js";

/** @param {HTMLElement} root */
export function page(root) {
  const notice = new Notice();
  const body = html("div");
  root.append(notice.element, body);
  return () => follow(notice, matchPage(body), (trace) => trace.finished);
}
