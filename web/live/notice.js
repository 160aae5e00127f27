import { html } from "hannan/dom.js";

/** A line that stays in view at the top of a live page, while there is something to say. */
export class Notice {
  element = html("p", { class: "notice", role: "alert", hidden: true });

  /** @param {string} text Empty to take it away. */
  say(text) {
    if (text !== this.element.textContent) {
      this.element.textContent = text;
      this.element.hidden = !text;
    }
  }
}
