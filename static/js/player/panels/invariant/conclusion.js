// The end of the argument: the invariant and the stopping condition give the postcondition.
/** @import { Frame, Outline, Run, Verdict } from "../../../wire.js" */
import { html } from "../../../lib/widgets/html.js";
import { Truth } from "./clause.js";

/** @param {{run: Run, frame: Frame, clauses: Verdict[]}} props */
export function Conclusion({ run, frame, clauses }) {
  const stopped = stoppingCondition(run, frame);
  if (!clauses.length || !stopped) return html`<h3>Postcondition</h3>`;
  const kept = clauses.every(({ holds }) => holds !== false);
  const reached = !frame.checks.some(
    ({ role, holds }) => role === "postcondition" && holds === false,
  );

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

/**
 * A program states it. For any other loop it is that each guard is false.
 * @param {Run} run
 * @param {Frame} frame
 */
function stoppingCondition(run, { guards }) {
  /** @type {Outline | undefined} */
  const program = run.constants?.program;
  if (program) return program.loops.find(({ concludes }) => concludes)?.stop;
  return guards.flatMap(({ text, holds }) => (holds ? [] : negated(text))).join(" ∧ ");
}

/** @type {Record<string, string>} */
const OPPOSITES = { "=": "≠", "≠": "=", "<": "≥", "≤": ">", ">": "≤", "≥": "<" };

/** A lone comparison is turned round, as a person would write it. @param {string} guard */
function negated(guard) {
  const operators = guard.match(/[=≠<≤>≥∧∨¬⇒≡≢∀∃:]|\bif\b/g) ?? [];
  const opposite = operators.length === 1 && OPPOSITES[operators[0]];
  return opposite ? guard.replace(operators[0], opposite) : `¬(${guard})`;
}
