// The slider that picks the round to show, and the button that moves it along.

import { html } from "hannan/dom.js";
import { whole } from "hannan/format.js";

const STEP_MILLISECONDS = 90;

export class Replay {
  /** @type {number[]} */
  #rounds = [];
  /** @type {number | undefined} */
  #timer;
  #show;
  #button = html("button", { type: "button", onclick: () => this.#toggle() }, "Replay");
  #label = html("span", { class: "round" });
  #slider = html("input", {
    type: "range",
    max: 0,
    "aria-label": "Round",
    oninput: () => {
      this.stop();
      this.#moveTo(this.#slider.valueAsNumber);
    },
  });
  element = html("div", { class: "card replay" }, this.#button, this.#slider, this.#label);

  /** @param {(index: number) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * Sets the rounds that can be picked. A slider at the end stays at the end.
   * @param {number[]} rounds
   */
  offer(rounds) {
    const index = this.#atEnd() ? Infinity : this.#slider.valueAsNumber;
    this.#rounds = rounds;
    this.#slider.max = String(rounds.length - 1);
    this.#moveTo(Math.min(index, rounds.length - 1));
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#button.textContent = "Replay";
  }

  #atEnd() {
    return this.#slider.valueAsNumber >= this.#rounds.length - 1;
  }

  #toggle() {
    if (this.#timer !== undefined) {
      this.stop();
      return;
    }
    if (this.#atEnd()) {
      this.#moveTo(0);
    }
    this.#button.textContent = "Pause";
    this.#timer = setInterval(() => this.#step(), STEP_MILLISECONDS);
  }

  #step() {
    if (this.#atEnd()) {
      this.stop();
    } else {
      this.#moveTo(this.#slider.valueAsNumber + 1);
    }
  }

  /** @param {number} index */
  #moveTo(index) {
    const text = `Round ${whole(this.#rounds[index])}`;
    const longest = `Round ${whole(this.#rounds[this.#rounds.length - 1])}`;
    this.#slider.valueAsNumber = index;
    this.#slider.setAttribute("aria-valuetext", text);
    this.#label.textContent = text;
    // So that the slider keeps its length under the hand that drags it.
    this.#label.style.minWidth = `${longest.length}ch`;
    this.#show(index);
  }
}
