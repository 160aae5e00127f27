import { html } from "hannan/dom.js";

/** @import { Contact } from "hannan/live/referee.js" */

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

  /**
   * @param {Contact} contact
   * @param {boolean} isFinal Whether the page shows all that there will ever be.
   */
  tell(contact, isFinal) {
    const lost = isFinal
      ? "The referee has closed. These results are final."
      : "The referee cannot be reached, so this page is out of date. It keeps trying.";
    const refused = "Open the whole link that the referee printed when it last started.";
    this.say({ open: "", lost, refused }[contact]);
  }
}
