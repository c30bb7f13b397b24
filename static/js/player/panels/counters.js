// What the run has counted so far, against its totals where those are known.
/** @import { PanelProps } from "./panels.js" */

import { brief, grouped } from "../../lib/numbers.js";
import { html } from "../../lib/widgets/html.js";

/** @param {PanelProps} props */
export function Counters({ run, frame, extent, conceal }) {
  const totals = conceal ? null : extent.totals;
  return html`<dl class="counters">
    ${[...run.exhibit.counters, { id: "failures", text: "Steps with a failed check" }].map(
      ({ id, text }) => html`<div>
        <dt>${text}</dt>
        <dd><b>${grouped(frame.counters[id])}</b>${totals && ` of ${brief(totals[id])}`}</dd>
      </div>`,
    )}
  </dl>`;
}
