// The invariant as a picture whose boundaries can be dragged, with what each clause then says.
/** @import { Tone } from "../../../wire.js" */
import { html } from "../../../lib/widgets/html.js";

/**
 * @typedef {object} Picture
 * @property {{text: string, tone: Tone}[]} cells
 * @property {{formula: string, reading: string, tone: Tone}[]} clauses
 * @property {boolean[]} reached For each goal.
 */

/**
 * @typedef {object} SketchData
 * @property {[string, string]} boundaries
 * @property {[string, string]} ends
 * @property {number[]} start
 * @property {number} last The last place for a boundary.
 * @property {boolean} between Whether a boundary stands between two cells, and not on one.
 * @property {Record<string, Picture>} places For each pair of places that the invariant allows.
 * @property {{task: string, formula: string, moral: string}[]} goals
 */

/** @param {{sketch: SketchData, at: number[], move: (to: number[]) => void}} props */
export function Sketch({ sketch, at, move }) {
  const { boundaries, ends, last, between, places } = sketch;
  const { cells, clauses } = places[String(at)];

  /** A boundary goes as far as the other lets it. @type {(which: number, slider: HTMLInputElement) => void} */
  function slide(which, slider) {
    let place = Number(slider.value);
    while (!(String(at.with(which, place)) in places)) place += Math.sign(at[which] - place);
    slider.value = String(place);
    move(at.with(which, place));
  }

  /** @param {number} which */
  function handle(which) {
    const [name, place] = [boundaries[which], at[which]];
    const spelled = { 0: ends[0], [last]: ends[1] }[place] ?? place;
    return html`<div class="boundary ${which ? "below" : "above"}" style=${{ "--at": place / last }}>
      <input
        type="range"
        min="0"
        max=${last}
        value=${place}
        aria-label="Boundary ${name}"
        aria-valuetext="${name} = ${spelled}"
        onInput=${(/** @type {any} */ event) => slide(which, event.currentTarget)}
      />
      <span aria-hidden="true">${name} = ${spelled}</span>
    </div>`;
  }

  return html`<div class="sketch ${between ? "between" : ""}" style=${{ "--cells": cells.length }}>
      ${handle(0)}
      <div class="sketch-row" aria-hidden="true">
        ${cells.map(({ text, tone }, i) => html`<span class="tint-${tone}"><b>${text}</b><small>${i}</small></span>`)}
      </div>
      ${handle(1)}
    </div>
    <ul class="sketch-clauses" aria-label="The invariant">
      ${clauses.map(({ formula, reading, tone }) => html`<li class="tint-${tone}"><code>${formula}</code> ${reading}</li>`)}
    </ul>`;
}
