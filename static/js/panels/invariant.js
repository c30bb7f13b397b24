// A loop's argument as it stands at one step: the invariant, the measure, and what follows at the end.
/** @import { Frame, Run, Verdict } from "../wire.js" */
import { html } from "../html.js";
import { Clause } from "./invariant/clause.js";
import { Conclusion } from "./invariant/conclusion.js";
import { Progress } from "./invariant/progress.js";

/**
 * @typedef {object} Props
 * @property {Run} run
 * @property {Frame} frame
 * @property {Record<string, Frame[]>} tails
 * @property {string | null} lit
 * @property {(check: string | null) => void} light
 * @property {boolean} [conceal]
 */

/** @type {Partial<Record<Verdict["role"], string>>} */
const ASIDES = {
  precondition: "Precondition",
  assertion: "Assertion",
  contract: "Contract",
  defined: "No value",
};

/** @param {Props} props */
export function InvariantPanel({ run, frame, tails, lit, light, conceal }) {
  /** @param {string} role */
  const due = (role) => frame.checks.filter((check) => check.role === role && check.holds !== null);
  /** @param {Verdict[]} checks */
  const list = (checks) => html`<ul class="clauses">
    ${checks.map(
      (check) =>
        html`<${Clause} key=${check.name} check=${check} lit=${lit === check.name} light=${light} />`,
    )}
  </ul>`;
  const clauses = frame.checks.filter(({ role }) => role === "invariant");
  const goals = due("postcondition");
  const asides = Object.entries(ASIDES)
    .filter(([role]) => due(role).length)
    .map(([role, title]) => html`<h3>${title}</h3>${list(due(role))}`);
  // News goes where it is seen without scrolling; the rest goes last, so that nothing shifts.
  const urgent = frame.checks.some(({ role, holds }) => role in ASIDES && holds === false);
  return html`<div class="invariant">
    ${goals.length > 0 && html`<${Conclusion} run=${run} frame=${frame} clauses=${clauses} />${list(goals)}`}
    ${urgent && asides}
    ${clauses.length > 0 && html`${standing(frame, clauses)}${list(clauses)}`}
    <${Progress} key=${run.exhibit.name} frame=${frame} rounds=${tails.iterations ?? []}
      lit=${lit} light=${light} conceal=${conceal} />
    ${!urgent && asides}
  </div>`;
}

/**
 * @param {Frame} frame
 * @param {Verdict[]} clauses
 */
function standing(frame, clauses) {
  const broken = clauses.some(({ holds }) => holds === false);
  let words = "The invariant holds.";
  if (broken) words = "The invariant is broken.";
  else if (clauses.some(({ holds }) => holds === null)) {
    if (frame.end) words = "The invariant is not due here.";
    else if (frame.kind === "start") words = "The invariant is yet to be made true.";
    else words = "In mid-body, the invariant is being restored.";
  }
  return html`<p class="invariant-standing" data-broken=${broken}>${words}</p>`;
}
