// What a student's program has read, what it has still to read, and what it has printed.
/** @import { PanelProps } from "./panels.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";

const WORDS_SHOWN = 30; // on each side of where the reading has got to

/** @param {PanelProps} props */
export function InputOutput({ run, frame }) {
  const { stdin_read: read = 0, stdout = "" } = frame.state;
  const letters = [...(run.constants?.stdin ?? run.inputs.stdin ?? "")];
  const [before, after] = [letters.slice(0, read), letters.slice(read)].map(
    (part) => part.join("").match(/\S+/g) ?? [],
  );
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => list.current?.parentElement?.scrollTo({ top: 1e6 }), [stdout]);
  return html`<dl class="io" ref=${list}>
    ${
      before.length + after.length > 0 &&
      html`<dt>In</dt>
        <dd>
          ${before.length > WORDS_SHOWN && "…"}
          ${before.slice(-WORDS_SHOWN).map((word) => html`<kbd class="read">${word}</kbd>`)}
          ${after.slice(0, WORDS_SHOWN).map((word) => html`<kbd>${word}</kbd>`)}
          <small>${after.length ? `${after.length} to read` : "all read"}</small>
        </dd>`
    }
    <dt>Out</dt>
    <dd>${stdout ? html`<samp>${stdout}</samp>` : html`<span class="aside">Nothing is printed yet.</span>`}</dd>
  </dl>`;
}
