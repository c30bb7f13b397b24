// The end of the argument: the invariant and the stopping condition give the postcondition.
/** @import { Frame, Verdict } from "../../wire.js" */
import { html } from "../../html.js";
import { Truth } from "./clause.js";

/** @param {{frame: Frame, clauses: Verdict[]}} props */
export function Conclusion({ frame, clauses }) {
  const guards = frame.guards.filter(({ holds }) => !holds);
  if (!clauses.length || !guards.length) return html`<h3>Postcondition</h3>`;
  const kept = clauses.every(({ holds }) => holds !== false);
  const reached = !frame.checks.some(
    ({ role, holds }) => role === "postcondition" && holds === false,
  );
  const stopped = guards.map(({ text }) => negated(text)).join(" ∧ ");
  const upshot = reached
    ? kept
      ? "Together they give the postcondition:"
      : "The postcondition is true, but only by luck:"
    : kept
      ? "Together they are too weak for the postcondition:"
      : "So nothing guarantees the postcondition:";
  return html`<ul class="premises" aria-label="Why the postcondition follows">
      <li><${Truth} holds=${kept} /> ${kept ? "The invariant still holds." : "The invariant was lost."}</li>
      <li><${Truth} holds=${true} /> <span>The loop has stopped, so <code>${stopped}</code>.</span></li>
    </ul>
    <h3>${upshot}</h3>`;
}

/** @type {Record<string, string>} */
const OPPOSITES = { "=": "≠", "≠": "=", "<": "≥", "≤": ">", ">": "≤", "≥": "<" };

/** A lone comparison is turned round, as a person would write it. @param {string} guard */
function negated(guard) {
  const operators = guard.match(/[=≠<≤>≥∧∨¬⇒≡≢∀∃:]|\bif\b/g) ?? [];
  const opposite = operators.length === 1 && OPPOSITES[operators[0]];
  return opposite ? guard.replace(operators[0], opposite) : `¬(${guard})`;
}
