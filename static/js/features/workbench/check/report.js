// What is under the four questions: a counterexample, the rows of a proof, and what is lacking.
/** @import { Controller } from "../../../player/core/controller.js" */
/** @import { Failure, Report, Row } from "../../../wire.js" */
import { amend, ROOT } from "../../../lib/links.js";
import { html } from "../../../lib/widgets/html.js";
import { commandsOf } from "../../../player/core/commands.js";
import { draftOf } from "../draft.js";
import { checkingOf, rowsFor } from "./checking.js";
import { Counterexample } from "./counterexample.js";
import { Findings, strengthsOf } from "./questions.js";
import { Rows } from "./rows.js";

const COUNTS = ["", "one answer is", "two answers are", "three answers are", "four answers are"];

/** @param {Report} report */
export function headlineOf(report) {
  if (report.verdict !== "holds") return report.message;
  if (report.proving) return "No counterexample. Looking for a proof…";
  if (report.proved) return "No counterexample. It is proved for every input.";
  const strengths = strengthsOf(report);
  const count = (/** @type {string} */ wanted) => strengths.filter((s) => s === wanted).length;
  if (!count("proved") || !count("tried")) return "No counterexample, as far as was tried.";
  return `No counterexample: ${COUNTS[count("proved")]} proved, and ${COUNTS[count("tried")]} only tried.`;
}

/** @param {{controller: Controller, report: Report}} props */
export function Details({ controller, report }) {
  const checking = checkingOf(controller);
  const { asked, open, row } = checking.state;
  const { failures, missing, hints, proved, tried } = report;
  const [failure, rows] = [failures[open], rowsFor(report, asked)];
  const editing = "edit" in controller.state.display;
  const leaning = !proved && report.obligations.some((finding) => finding.proved);
  /** @type {(at: {line: number | null, place: [number, number] | null}) => number | null} */
  const lineOf = ({ line, place }) => (editing && place ? place[0] : line);
  return html`${
    failure &&
    html`<${Counterexample} failure=${failure}>
      <${Actions} controller=${controller} failure=${failure} />
      ${
        failures.length > 1 &&
        html`<button type="button" class="button" onClick=${() => checking.pick((open + 1) % failures.length)}>Next counterexample</button>
          <span class="aside">${open + 1} of ${failures.length}</span>`
      }
    <//>`
  }
    ${[...missing, ...hints].map(
      (gap) => html`<p class="caution">${lineOf(gap) && `Line ${lineOf(gap)}. `}${gap.message}</p>`,
    )}
    ${
      rows.length
        ? html`<${Rows} rows=${rows} open=${row} pick=${(/** @type {Row | null} */ row) => checking.set({ row })} tried=${tried} lineOf=${lineOf} />`
        : !failure && html`<${Findings} report=${report} />`
    }
    <p class="note">
      ${report.verdict === "holds" ? report.message : `Tried ${report.bound}.`}
      ${leaning && " An answer that is proved takes the invariants and the contracts on trust."}
    </p>`;
}

/**
 * Each button would bring back the text that was checked, so none works once that has changed.
 * @param {{controller: Controller, failure: Failure}} props
 */
function Actions({ controller, failure: { link, offer } }) {
  const checking = checkingOf(controller);
  if (!link) return null;

  /** @param {MouseEvent} event */
  function replay(event) {
    if (event.ctrlKey || event.metaKey || checking.stale || !link) return;
    event.preventDefault();
    commandsOf(controller).visit(amend(link, { check: "folded" }));
  }

  function accept() {
    if (checking.stale || !offer) return;
    draftOf(controller).write(offer.program);
    controller.display({ edit: "1" });
    checking.start();
  }

  if (checking.stale) {
    return html`<a class="button" href=${ROOT + link} target="_blank" rel="noopener">Open the old run in a new tab</a>`;
  }
  return html`<a class="button primary" href=${ROOT + link} onClick=${replay}>Open the run at this step</a>
    ${offer && html`<button type="button" class="button offer" onClick=${accept}>Add the precondition <code>${offer.precondition}</code></button>`}`;
}
