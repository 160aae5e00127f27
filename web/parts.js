// The pieces that pages are put together from. base.css styles them.

import { html } from "hannan/dom.js";

/** @import { Child } from "hannan/dom.js" */

const KEPT_LETTERS = 4;

/** Cut in two, other text would be read in the wrong order, or lose its joins or accents. */
const CAN_BE_CUT = /^[\p{ASCII}\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]*$/u;

/**
 * The top of a page.
 * @param {string} kind What the page is, such as `Match report`.
 * @param {string} title
 * @param {...Child} summary
 */
export function masthead(kind, title, ...summary) {
  return html(
    "header",
    { class: "masthead" },
    html("p", { class: "kind" }, `Hannan · ${kind}`),
    html("h1", {}, title),
    html("p", { class: "muted" }, summary),
  );
}

/** Names the browser's tab after the masthead that is in view. */
export function nameTab() {
  const headings = [...document.querySelectorAll("h1")];
  const shown = headings.find((heading) => !heading.closest("[hidden]"));
  document.title = shown ? `${shown.textContent} · Hannan` : "Hannan";
}

/**
 * A picture, with a sentence on how to read it. Put several in an element of class `cards`.
 * @param {string} title
 * @param {string} reading
 * @param {...Child} content
 */
export function figure(title, reading, ...content) {
  return html(
    "figure",
    { class: "card" },
    html("h3", {}, title),
    content,
    html("figcaption", {}, reading),
  );
}

/**
 * A name on one line. Short of room it loses its middle, since ends often tell names apart.
 * A screen reader takes the halves for two words, so give a link around it an `aria-label`.
 * @param {string} name
 */
export function oneLine(name) {
  const letters = [...name];
  const keepsEnd = letters.length > 3 * KEPT_LETTERS && CAN_BE_CUT.test(name);
  const cut = keepsEnd ? letters.length - KEPT_LETTERS : letters.length;
  const halves = [letters.slice(0, cut), letters.slice(cut)];
  const spans = halves.map((half) => html("span", {}, half.join("")));
  return html("span", { class: "one-line", dir: "auto", title: name }, spans);
}

/**
 * A row of headline figures.
 * @param {{label: string, value: string, note?: string}[]} items
 */
export function tiles(items) {
  const cards = items.map(({ label, value, note }) =>
    html(
      "div",
      { class: "card" },
      html("dt", {}, label),
      html("dd", { class: "value" }, value),
      note && html("dd", { class: "muted" }, note),
    ),
  );
  return html("dl", { class: "tiles" }, cards);
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} heading
 * @property {(row: Row, index: number) => Child | Child[]} cell
 * @property {boolean} [numeric] Aligned to the right, and never wrapped.
 */

/**
 * A table that scrolls sideways, by keyboard too, when the screen is too narrow.
 * @template Row
 * @param {string} name For screen readers.
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function table(name, columns, rows) {
  const classes = columns.map((column) => column.numeric && "numeric");
  const headings = columns.map((column, i) =>
    html("th", { scope: "col", class: classes[i] }, column.heading),
  );
  const lines = rows.map((row, index) => {
    const cells = columns.map(({ cell }, i) => html("td", { class: classes[i] }, cell(row, index)));
    return html("tr", {}, cells);
  });
  return html(
    "div",
    { class: "scroller", role: "region", "aria-label": name, tabindex: 0 },
    html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, lines)),
  );
}
