// The program's text, with its current line and the truth of its guards.
/** @import { PanelProps } from "./panels.js" */
import { useEffect, useMemo, useRef } from "preact/hooks";
import { parametersOf } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { Segments } from "../../lib/widgets/segments.js";
import { commandsOf } from "../core/commands.js";
import { typeset } from "./typeset.js";

/** @type {Record<string, string>} */
const LANGUAGES = { python: "Python", c: "C", guarded: "Notation" };

/** @param {PanelProps} props */
export function ListingNote({ run, controller }) {
  const { language, languages } = run.listing;
  const options = languages.map((id) => ({ id, text: LANGUAGES[id] }));
  /** Where the language is part of the address, another one is another run. @param {string} lang */
  const pick = (lang) =>
    "lang" in parametersOf(run.link)
      ? commandsOf(controller).change({ lang, stride: null })
      : controller.display({ lang: lang === languages[0] ? null : lang });
  return html`${run.flaw && html`<span class="note tone-berry">flawed</span>`}
  ${
    languages.length > 1 &&
    !controller.source.fixed &&
    html`<${Segments} label="Language" options=${options} value=${language} pick=${pick} />`
  }`;
}

/** @param {PanelProps} props */
export function ListingPanel({ run, frame, conceal, controller }) {
  const { listing } = run;
  const { runTo, change } = commandsOf(controller);
  // Preact passes over a component whose element is kept, so a step does not visit every word.
  const lines = useMemo(
    () =>
      typeset(listing).map(
        (line, i) => html`<${Line} ...${line} changed=${listing.changed.includes(i + 1)} />`,
      ),
    [listing],
  );
  const current = useRef(/** @type {HTMLElement | null} */ (null));
  // After the paint, since to measure the line any sooner would lay out the page twice.
  useEffect(() => reveal(current.current), [frame.line, listing.language, run.link]);

  // Beside a question, the truths from an earlier step would be taken for the answer.
  const fresh = frame.kind === "test" || frame.kind === "choice";
  /** @param {number} number */
  const truths = (number) =>
    (conceal && !fresh ? [] : frame.guards)
      .filter(({ line }) => line === number)
      .map(
        ({ holds }) => html`<span class="truth ${holds}">${holds ? "✓ true" : "✗ false"}</span>`,
      );

  return html`<ol class="listing ${listing.language}">
      ${lines.map((line, i) => {
        const [number, now] = [i + 1, i + 1 === frame.line];
        const code = html`${line}${truths(number)}`;
        return html`<li key=${number} ref=${now ? current : null} aria-current=${now ? "step" : undefined}>
          ${
            listing.stops.includes(number) && !conceal
              ? html`<button type="button" title="Run to this line" onClick=${() => runTo(number)}>${code}</button>`
              : html`<div>${code}</div>`
          }
        </li>`;
      })}
    </ol>
    ${
      run.flaw &&
      html`<div class="panel-foot">
        ${listing.sound.length > 0 ? html`<p tabindex="0">The sound program has <code>${listing.sound.map((line) => line.trim()).join(" … ")}</code></p>` : html`<p />`}
        ${
          !controller.source.fixed &&
          html`<button type="button" class="button" onClick=${() => change({ flaw: null })}><${Icon} name="undo" />Mend it</button>`
        }
      </div>`
    }`;
}

/** @param {{indent: number, words: unknown[], changed: boolean}} props */
const Line = ({ indent, words, changed }) =>
  html`<code class=${changed ? "changed" : ""} style=${{ "--indent": indent }}>${words}</code>`;

/** Scrolls the panel alone: `scrollIntoView` would move the page too. @param {HTMLElement | null} line */
function reveal(line) {
  const panel = line?.closest(".panel-body");
  if (!line || !panel) return;
  const [inner, outer] = [line.getBoundingClientRect(), panel.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom - 44) {
    panel.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 3;
  }
}
