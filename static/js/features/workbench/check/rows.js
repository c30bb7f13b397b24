// A proof as the book sets it out: for each guarded command, what is assumed and what must be shown.
/** @import { Assumed, Demand, Row } from "../../../wire.js" */
import { useState } from "preact/hooks";
import { html } from "../../../lib/widgets/html.js";
import { Icon } from "../../../lib/widgets/icon.js";
import { Bands } from "./bands.js";
import { Sign, toneOf, wordsFor } from "./strengths.js";

/** @type {Partial<Record<Row["obligation"], string>>} */
const ASIDES = { assertion: "an assertion", defined: "not stuck", bounded: "not below 0" };

/**
 * @param {object} props
 * @param {Row[]} props.rows
 * @param {Row | null} props.open
 * @param {(row: Row | null) => void} props.pick
 * @param {number} props.tried On how many inputs.
 * @param {(row: Row) => number} [props.lineOf]
 */
export function Rows({ rows, open, pick, tried, lineOf }) {
  /** @param {Row} row */
  function item(row) {
    const strength = row.impossible ? "impossible" : row.strength;
    const words = { failed: "Fails", open: "Not proved" }[/** @type {string} */ (strength)];
    return html`<li class="proof-row ${row === open ? "open" : ""}">
      <button type="button" aria-expanded=${row === open} onClick=${() => pick(row === open ? null : row)}>
        <${Icon} name=${row === open ? "down" : "forward"} />
        ${lineOf && html`<span class="note">line ${lineOf(row)}</span>`}
        <code>${row.title}</code>
        <span class="note">${ASIDES[row.obligation]}</span>
        <span class="strength tint-${toneOf(strength)} ${strength}">
          <${Sign} strength=${strength} /><span>${words ?? wordsFor(strength, tried)}</span>
        </span>
      </button>
      ${row === open && html`<${Argument} row=${row} />`}
    </li>`;
  }
  return html`<ul class="proof" aria-label="The proof">${rows.map(item)}</ul>`;
}

/** @param {{row: Row}} props */
function Argument({ row: { assumed, changes, demands, impossible, sketch, strength } }) {
  const [pointed, point] = useState(/** @type {Demand | null} */ (null));
  /** @type {(each: Assumed, i: number) => unknown} */
  const assumption = ({ formula, source, tone }, i) =>
    html`<li class=${pointed?.needs?.includes(i) ? "needed" : ""}>
      <code class="tint-${tone}"><i>${i + 1}</i><span>${marked(formula)}</span></code>
      <span class="source ${source === assumed[i - 1]?.source ? "again" : ""}"><span>${source}</span></span>
    </li>`;
  /** @param {Demand} demand */
  const demanded = (demand) =>
    html`<li onPointerEnter=${() => point(demand)} onPointerLeave=${() => point(null)}>
      <code class="tint-${demand.tone}"><span>${marked(demand.formula)}</span></code>
      <span class="reason">${impossible ? "nothing to show" : reasonFor(demand)}</span>
    </li>`;
  return html`<div class="argument">
    <section>
      <div><h4>Assume</h4></div>
      <ul>${assumed.length ? assumed.map(assumption) : html`<li class="aside">Nothing.</li>`}</ul>
      ${sketch && html`<${Bands} title="Before" cells=${sketch.cells} side=${sketch.before} />`}
    </section>
    <section>
      <div>
        <h4>To show</h4>
        ${changes.map((change) => html`<p class="note">${marked(change)}</p>`)}
      </div>
      <ul>${demands.map(demanded)}</ul>
      ${sketch && html`<${Bands} title=${strength === "proved" ? "After" : "After, as the invariant claims"} cells=${sketch.cells} side=${sketch.after} />`}
    </section>
    ${impossible && html`<p class="aside">These assumptions contradict each other, so no run comes this way.</p>`}
  </div>`;
}

/** @param {Demand} demand */
function reasonFor({ strength, needs, unchanged }) {
  if (strength === "failed") return html`<b class="tone-berry">✗</b> does not follow`;
  if (strength !== "proved") return html`<b>?</b> no proof found`;
  const from = needs?.length
    ? html`from ${needs.map((i) => html`<i>${i + 1}</i>`)}`
    : "true by itself";
  return html`<b class="tone-teal">✓</b> ${unchanged ? "unchanged" : needs ? from : "proved"}`;
}

/** With each value that was put in place of a variable lit. @param {string} text */
const marked = (text) =>
  text.split(/[⟦⟧]/).map((part, i) => (i % 2 ? html`<mark>${part}</mark>` : part));
