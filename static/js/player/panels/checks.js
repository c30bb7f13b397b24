// A recursion's checks, each with its English and its truth at this step.
/** @import { PanelProps } from "./panels.js" */
/** @import { Verdict } from "../../wire.js" */
import { html } from "../../lib/widgets/html.js";

/** @type {Record<string, [string, string]>} */
const TRUTHS = { true: ["✓", "holds"], false: ["✗", "fails"], null: ["–", "not due at this step"] };

/** A contract that is not yet due says how a call will end. @param {Verdict} check */
const foretells = ({ role, holds }) => role === "contract" && holds === null;

/** @param {PanelProps} props */
export const Checks = ({ frame, conceal, lit, light }) =>
  html`<ul class="checks">
    ${frame.checks
      .filter((check) => !(conceal && foretells(check)))
      .map(({ name, role, formula, words, holds, tone, witness }) => {
        const [mark, truth] = TRUTHS[String(holds)];
        return html`<li
        key=${name}
        class="tint-${holds === false ? "berry" : tone} holds-${holds} ${lit === name ? "lit" : ""}"
        onPointerEnter=${() => light(name)}
        onPointerLeave=${() => light(null)}
      >
        <div><code>${formula}</code> <small>${role}</small><p>${words} ${witness}</p></div>
        <span class="verdict" role="img" aria-label=${truth} title=${truth}>${mark}</span>
      </li>`;
      })}
  </ul>`;
