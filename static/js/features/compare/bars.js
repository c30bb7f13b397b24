// The two runs' counters, as pairs of bars on one scale.
/** @import { State } from "../../player/core/state.js" */

import { brief } from "../../lib/numbers.js";
import { html } from "../../lib/widgets/html.js";
import { countOf } from "../../player/core/state.js";
import { greatest } from "./state.js";

const FAILURES = { id: "failures", text: "Failed checks" };
const STEPS = { id: "step", text: "Steps" };

/**
 * @param {object} props
 * @param {State[]} props.sides
 * @param {string[]} props.titles
 * @param {{id: string, text: string}[]} props.counters
 */
export function Bars({ sides, titles, counters }) {
  const failing = sides.some(({ frame, run }) => run.flaw || countOf(frame, "failures"));
  const shown = [
    ...counters,
    ...(counters.length < 2 ? [STEPS] : []),
    ...(failing ? [FAILURES] : []),
  ];

  /** @param {{id: string, text: string}} counter */
  function pair({ id, text }) {
    const counts = sides.map(({ frame }) => countOf(frame, id));
    const totals = sides.map(({ extent, conceal }) => {
      const total = id === "step" ? extent.last : extent.totals?.[id];
      return total && !conceal ? BigInt(total) : null;
    });
    const scale = Number(greatest([1n, ...totals.map((total, i) => total ?? counts[i])]));
    return html`<div class="bar-pair" role="group" aria-label=${text}>
      <h3>${text}</h3>
      ${counts.map((count, i) => {
        const total = totals[i];
        const style = {
          "--count": Number(count) / scale,
          "--total": Number(total ?? 0) / scale,
          // Room for the final count, so that the bar's length does not jump as digits are added.
          "--letters": 2 * brief(total ?? count).length + 3,
        };
        return html`<p class="bar run-${i}" style=${style}>
          <span class="unseen">${titles[i]}: </span>
          <span class="track"><i /></span>
          <span class="figures"><b>${brief(count)}</b>${total !== null && ` of ${brief(total)}`}</span>
        </p>`;
      })}
    </div>`;
  }

  return html`<div class="bars">${shown.map(pair)}</div>`;
}
