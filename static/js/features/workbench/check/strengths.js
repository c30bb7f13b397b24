// How strong an answer is, in a sign and in words. Only a proof gets the solid shield.
/** @import { Row } from "../../../wire.js" */
import { html } from "../../../lib/widgets/html.js";

/** @typedef {Row["strength"] | "missing" | "none" | "impossible"} Strength */

const TICK = "M8 12.2l2.8 2.8L16 9.5";
const RING = html`<circle cx="12" cy="12" r="10" />`;

/** @type {Record<Strength, {tone: string, shape: unknown, mark: string}>} */
const SIGNS = {
  proved: {
    tone: "teal",
    shape: html`<path d="M12 1.5l9 3.2v6.8c0 5.5-3.6 9.2-9 11-5.4-1.8-9-5.5-9-11V4.7z" />`,
    mark: TICK,
  },
  tried: { tone: "teal", shape: RING, mark: TICK },
  failed: { tone: "berry", shape: RING, mark: "M8.5 8.5l7 7M15.5 8.5l-7 7" },
  missing: { tone: "amber", shape: RING, mark: "M9.3 9.5a2.7 2.7 0 1 1 2.7 3.5M12 16.8v.01" },
  open: { tone: "ink", shape: RING, mark: "M12 12v.01" },
  none: { tone: "ink", shape: RING, mark: "M8 12h8" },
  impossible: { tone: "ink", shape: RING, mark: "M8 12h8" },
};

/** @param {Strength} strength */
export const toneOf = (strength) => SIGNS[strength].tone;

/** @param {{strength: Strength}} props */
export function Sign({ strength }) {
  const { shape, mark } = SIGNS[strength];
  return html`<svg class="sign ${strength}" viewBox="0 0 24 24" aria-hidden="true">
    <g>${shape}</g><path d=${mark} />
  </svg>`;
}

/**
 * @param {Strength} strength
 * @param {number} tried On how many inputs, if that is known.
 */
export function wordsFor(strength, tried) {
  const inputs = `${tried.toLocaleString("en")} input${tried === 1 ? "" : "s"}`;
  return {
    proved: "Proved for every input",
    tried: tried ? `Tried on ${inputs}` : "Yes, as tried",
    failed: "No",
    missing: "Not stated",
    open: "Not checked",
    none: "Does not apply",
    impossible: "Never happens",
  }[strength];
}
