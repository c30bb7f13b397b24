// What is wrong with the text, and what may not be read as it was meant, each with its line.
/** @import { Problem, Warning } from "../wire.js" */
import { html } from "../../../lib/widgets/html.js";
import { replace, selectLine } from "./writing.js";

const SHOWN = 50;

/** @param {{problems: Problem[], warnings: Warning[], field: {current: HTMLTextAreaElement}}} props */
export function Problems({ problems, warnings, field }) {
  /** The text may have changed since it was read. @param {Warning} warning */
  function accept({ line, offer }) {
    selectLine(field.current, line);
    const { value, selectionStart, selectionEnd } = field.current;
    const at = offer ? value.indexOf(offer.old, selectionStart) : -1;
    if (offer && at >= 0 && at < selectionEnd)
      replace(field.current, at, at + offer.old.length, offer.new);
  }
  /** @param {string} kind */
  const item = (kind) => (/** @type {Warning} */ each) =>
    html`<li class=${kind}>
      <button type="button" onClick=${() => selectLine(field.current, each.line)}>Line ${each.line}</button>: ${each.message}${" "}
      ${each.offer && html`<button type="button" onClick=${() => accept(each)}>${each.offer.label}</button>`}
    </li>`;
  const more = Math.max(0, problems.length - SHOWN) + Math.max(0, warnings.length - SHOWN);
  return html`<ul class="editor-list">
    ${problems.slice(0, SHOWN).map((problem) => item("problem")({ ...problem, offer: null }))}
    ${warnings.slice(0, SHOWN).map(item("caution"))}
    ${more > 0 && html`<li class="note">And ${more} more.</li>`}
  </ul>`;
}
