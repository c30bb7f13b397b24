// The last lines that the run has printed. Each leads to the step that printed it.
/** @import { PanelProps } from "./panels.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../lib/numbers.js";
import { html } from "../../lib/widgets/html.js";

/** @param {PanelProps} props */
export function Output({ run, frame, tails, seek }) {
  const lines = tails.printed ?? [];
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => list.current?.parentElement?.scrollTo({ top: 1e6 }), [lines.at(-1)?.step]);
  if (!lines.length) return html`<p class="aside">Nothing is printed yet.</p>`;
  // A program's state is its variables, which may have any name.
  const marksRepeats = run.source === null;
  return html`<ol class="output" ref=${list}>
    ${lines.map(
      ({
        step,
        counters,
        output,
        state,
      }) => html`<li key=${step} aria-current=${step === frame.step ? "step" : undefined}>
        <button type="button" onClick=${() => seek(step)}>
          <small>${grouped(counters.printed).replace(/.{4,},(.{7})$/, "…$1")}</small><samp>${output}</samp>
          ${marksRepeats && state.repeats && html`<b class="tone-berry">✗ repeats line ${state.repeats}</b>`}
        </button>
      </li>`,
    )}
  </ol>`;
}
