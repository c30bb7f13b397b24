// The report of a check. It takes the picture's place, and folds away while the run is stepped.
/** @import { FeatureProps } from "../../../player/actions.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStore } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { Icon } from "../../../lib/widgets/icon.js";
import { draftOf } from "../draft.js";
import { checkingOf } from "./checking.js";
import { Questions } from "./questions.js";
import { Details, headlineOf } from "./report.js";

/** @param {FeatureProps} props */
export function Check({ controller, close }) {
  const checking = checkingOf(controller);
  const { display, frame, run } = useStore(controller);
  const { progress, report, notice, asked } = useStore(checking);
  useStore(draftOf(controller));
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const unfolded = display.check === "1";
  const fold = (/** @type {boolean} */ away) =>
    controller.display({ check: away ? "folded" : "1" });

  useLayoutEffect(() => {
    const { progress: trying, notice: refused } = checking.state;
    const answered = report
      ? !(checking.stale || refused)
      : refused && !draftOf(controller).running;
    if (unfolded && !trying && !answered) checking.start();
    return () => checking.cancel();
  }, [controller]);
  // Stepping folds the report, to show the picture. A step that an edit caused does not.
  const seen = useRef({ frame, run });
  useLayoutEffect(() => {
    const moved = seen.current.frame.step !== frame.step || seen.current.run.link !== run.link;
    const edited = "edit" in display && seen.current.run.source !== run.source;
    if (unfolded && moved && !edited) fold(true);
    seen.current = { frame, run };
  }, [frame.step, run.link]);
  // From below, the nearest part of a long report would be its end.
  useLayoutEffect(() => {
    const above = (root.current?.getBoundingClientRect().top ?? 0) < 0;
    root.current?.scrollIntoView({ block: above ? "start" : "nearest" });
  }, [!progress]);

  const stale = report && checking.stale;
  const said = progress
    ? `${progress.waiting ? "Waiting for the server" : "Trying inputs"}…`
    : stale
      ? "The program has changed since this check."
      : (notice ?? (report && headlineOf(report)));
  return html`<section class="panel check ${unfolded ? "unfolded" : "folded"} ${stale ? "stale" : ""}" aria-label="Check" ref=${root}>
    <header>
      <h2>Check</h2>
      <p aria-live="polite">${said}</p>
      ${progress && html`<progress aria-label="Checking" max="100" value=${progress.percent} />`}
      ${report?.proving && html`<progress aria-label="Proving" />`}
      ${
        (progress || stale || notice || !report) &&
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
        <${Questions} report=${report} asked=${asked} ask=${checking.ask.bind(checking)} />
        ${report && html`<${Details} controller=${controller} report=${report} />`}
      </div>`
    }
  </section>`;
}
