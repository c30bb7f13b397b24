// The drafts that this browser keeps, each with a way back to it.
import { useState } from "preact/hooks";
import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { keepDraft, keptDrafts, pageOf } from "./kept-drafts.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} text */
const titleOf = (text) =>
  /^(?:#+|title:) +"?(.*[^\s"])/m.exec(text)?.[1].slice(0, 80) ?? "Untitled lesson";

/** @param {{except?: string}} props The name of a draft to leave out. */
export function Unsaved({ except }) {
  const [drafts, setDrafts] = useState(keptDrafts);
  const shown = drafts.filter(({ name }) => name !== except);
  /** @param {string} name @param {string} title */
  function discard(name, title) {
    if (!confirm(`Discard the unsaved text of “${title}”?`)) return;
    keepDraft(name, null);
    setDrafts(keptDrafts());
  }
  if (!shown.length) return null;
  // A lesson that has been deleted has no editor, so its text must also open as a copy.
  return html`<section class="unsaved caution" aria-label="Not saved">
    <b>This browser has text that you have not saved</b>
    <ul>
      ${shown.map(
        ({ name, id, text, at }) => html`<li>
          <a href=${ROOT + pageOf(name, id)}>${titleOf(text)}</a>
          <span>${WHEN.format(at)}</span>
          ${id && html`<a href=${ROOT + pageOf(name, null)}>Open as a copy</a>`}
          <button type="button" onClick=${() => discard(name, titleOf(text))}>Discard</button>
        </li>`,
      )}
    </ul>
  </section>`;
}
