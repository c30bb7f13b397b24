// The report of a check. It takes the picture's place, and folds away while the run is stepped.
/** @import { Controller } from "../../../player/core/controller.js" */
/** @import { FeatureProps } from "../../../player/actions.js" */
/** @import { Report } from "../../../wire.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { amend, ROOT } from "../../../lib/links.js";
import { useStore } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { Icon } from "../../../lib/widgets/icon.js";
import { commandsOf } from "../../../player/core/commands.js";
import { draftOf } from "../draft.js";
import { checkingOf } from "./checking.js";
import { Counterexample } from "./counterexample.js";
import { Findings, Questions } from "./questions.js";

/** @param {FeatureProps} props */
export function Check({ controller, close }) {
  const checking = checkingOf(controller);
  const { display, frame, run } = useStore(controller);
  const { progress, report, notice, open } = useStore(checking);
  useStore(draftOf(controller));
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const unfolded = display.check === "1";
  const fold = (/** @type {boolean} */ away) =>
    controller.display({ check: away ? "folded" : "1" });

  useLayoutEffect(() => {
    const { progress: busy, notice: refused } = checking.state;
    const answered = report ? !checking.stale : refused && !draftOf(controller).running;
    if (unfolded && !busy && !answered) checking.start();
    return () => checking.cancel();
  }, [controller]);
  // To move in the run is to ask for its picture, unless it is an edit that has moved it.
  const seen = useRef({ frame, run });
  useLayoutEffect(() => {
    const moved = seen.current.frame.step !== frame.step || seen.current.run.link !== run.link;
    const edited = "edit" in display && seen.current.run.source !== run.source;
    if (unfolded && moved && !edited) fold(true);
    seen.current = { frame, run };
  }, [frame.step, run.link]);
  useLayoutEffect(() => root.current?.scrollIntoView({ block: "nearest" }), [!progress]);

  const stale = report && checking.stale;
  const pick = (/** @type {number} */ failure) => {
    checking.set({ open: failure });
    fold(false);
  };
  const said = progress
    ? `${progress.waiting ? "Waiting for the server" : "Trying all small inputs"}…`
    : stale
      ? "The program has changed since this check."
      : (notice ?? (report && headlineOf(report)));
  return html`<section class="panel check ${unfolded ? "unfolded" : "folded"} ${stale ? "stale" : ""}" aria-label="Check" ref=${root}>
    <header>
      <h2>Check</h2>
      <p aria-live="polite">${said}</p>
      ${progress && html`<progress aria-label="Checking" max="100" value=${progress.percent} />`}
      ${
        (progress || stale || !report) &&
        html`<button type="button" class="button" onClick=${() => (progress ? checking.cancel() : checking.start())}>
          ${progress ? "Cancel" : "Check again"}
        </button>`
      }
      <button type="button" class="button quiet" aria-expanded=${unfolded} onClick=${() => fold(unfolded)}>
        ${unfolded ? "Show the run" : "Show the report"}
      </button>
      <button type="button" class="button quiet panel-close" aria-label="Close the check" onClick=${close}>
        <${Icon} name="close" />
      </button>
    </header>
    ${
      unfolded &&
      html`<div class="panel-body" tabindex="0">
        <${Questions} report=${report} open=${open} pick=${pick} />
        ${report && html`<${Details} controller=${controller} report=${report} open=${open} pick=${pick} />`}
      </div>`
    }
  </section>`;
}

/** @param {Report} report */
const headlineOf = ({ verdict, message }) => (verdict === "holds" ? "No counterexample." : message);

/** @param {{controller: Controller, report: Report, open: number, pick: (failure: number) => void}} props */
function Details({ controller, report, open, pick }) {
  const { failures, missing } = report;
  const failure = failures[open];

  /** @param {MouseEvent} event */
  function replay(event) {
    if (event.ctrlKey || event.metaKey || !failure.link) return;
    event.preventDefault();
    commandsOf(controller).visit(amend(failure.link, { check: "folded" }));
  }

  return html`${
    failure
      ? html`<${Counterexample} failure=${failure}>
          ${failure.link && html`<a class="button primary" href=${ROOT + failure.link} onClick=${replay}>Open the run at this step</a>`}
          ${
            failures.length > 1 &&
            html`<button type="button" class="button" onClick=${() => pick((open + 1) % failures.length)}>Next counterexample</button>
              <span class="aside">${open + 1} of ${failures.length}</span>`
          }
        <//>`
      : html`<${Findings} findings=${report.obligations} />`
  }
    ${missing.map(({ message }) => html`<p class="caution">${message}</p>`)}
    <p class=${failure || missing.length ? "note" : "reach"}>
      ${report.verdict === "holds" ? report.message : `Tried ${report.bound}.`}
    </p>`;
}
