// A loop's argument as it stands at one step: the invariant, the measure, and what follows at the end.
/** @import { Frame, Run, Verdict } from "../../../wire.js" */
import { html } from "../../../lib/widgets/html.js";
import { Clause } from "./clause.js";
import { Conclusion } from "./conclusion.js";
import { Progress } from "./progress.js";

/**
 * @typedef {object} Props
 * @property {Run} run
 * @property {Frame} frame
 * @property {Record<string, Frame[]>} tails
 * @property {string | null} lit
 * @property {(check: string | null) => void} light
 * @property {boolean} [conceal]
 * @property {string[]} [overlays]
 */

/** @type {Partial<Record<Verdict["role"], string>>} */
const ASIDES = {
  precondition: "Precondition",
  assertion: "Assertion",
  contract: "Contract",
  defined: "Stuck",
};

/** @param {Props} props */
export function InvariantPanel({ run, frame, tails, lit, light, conceal, overlays }) {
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
    ${clauses.length > 0 && [(goals.length > 0 || urgent) && html`<h3>Invariant</h3>`, list(clauses)]}
    <${Progress} key=${run.exhibit.name} frame=${frame} rounds=${tails.iterations ?? []}
      lit=${lit} light=${light} conceal=${conceal} told=${overlays?.includes("measure")} />
    ${!urgent && asides}
  </div>`;
}

/** How the invariant stands, beside the panel's title. @param {{frame: Frame}} props */
export function InvariantNote({ frame }) {
  const truths = frame.checks.filter(({ role }) => role === "invariant").map(({ holds }) => holds);
  if (truths.includes(false)) return html`<b class="note tone-berry">broken here</b>`;
  if (!truths.length) return null;
  return html`<span class="note">${truths.includes(null) ? whyNotDue(frame) : "true here"}</span>`;
}

/** @param {Frame} frame */
function whyNotDue({ kind, end, counters, state }) {
  if (kind === "start") return "yet to be made true";
  if ("stdout" in state) return "due at each test of the loop"; // in Python or C
  if (end?.reason === "waiting" && counters.failures === "0") return "true at every check so far";
  return end ? "not due here" : "being restored, in mid-body";
}
