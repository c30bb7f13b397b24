// The field for a gap of whole lines, which indents as an editor does.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";

const UNIT = "    ";

/**
 * The indentation of a new line that follows this text.
 * @param {string} before
 */
export function indentAfter(before) {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return (line.match(/^[ \t]*/)?.[0] ?? "") + (/(?:[:{→]|->)\s*$/.test(line) ? UNIT : "");
}

/**
 * Some whole lines, one level further in or out.
 * @param {string} lines
 * @param {boolean} outwards
 */
export const shifted = (lines, outwards) =>
  outwards ? lines.replace(/^(?: {1,4}|\t)/gm, "") : lines.replace(/^/gm, UNIT);

/**
 * As if it were typed, so that it can be undone.
 * @param {HTMLTextAreaElement} field
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
function type(field, start, end, text) {
  field.setSelectionRange(start, end);
  if (text && document.execCommand("insertText", false, text)) return;
  field.setRangeText(text, start, end, "end");
  field.dispatchEvent(new Event("input"));
}

/** @param {HTMLTextAreaElement} field @param {boolean} outwards */
function shift(field, outwards) {
  const { value, selectionStart: start, selectionEnd: end } = field;
  const first = value.slice(0, start).lastIndexOf("\n") + 1;
  const last = end + value.slice(end).search(/\n|$/);
  const lines = shifted(value.slice(first, last), outwards);
  type(field, first, last, lines);
  const caret = Math.max(first, end + lines.length - (last - first));
  field.setSelectionRange(start === end ? caret : first, caret);
}

/** Tab indents once something has been typed, and Escape gives it back. @param {{value: string}} props */
export function CodeField(props) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const typing = useRef(false);
  useLayoutEffect(() => {
    const { current: field } = area;
    if (!field) return;
    field.style.height = "0";
    field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  });

  /** @param {KeyboardEvent & {currentTarget: HTMLTextAreaElement}} event */
  function pressed(event) {
    const { key, currentTarget: field } = event;
    const { value, selectionStart: start, selectionEnd: end } = field;
    if (event.isComposing) return;
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) field.form?.requestSubmit();
    else if (key === "Enter") type(field, start, end, `\n${indentAfter(value.slice(0, start))}`);
    else if (key === "Tab" && typing.current) shift(field, event.shiftKey);
    else if (/^(?:Backspace|\})$/.test(key) && start === end && isIndent(value.slice(0, start)))
      type(field, start - UNIT.length, end, key === "}" ? key : "");
    else {
      if (key !== "Tab" && key !== "Shift") typing.current = key !== "Escape";
      return;
    }
    event.preventDefault();
  }

  return html`<textarea
    ...${props}
    class="field long"
    ref=${area}
    wrap="off"
    title="Ctrl+Enter checks. Escape and then Tab leaves the field."
    autocomplete="off"
    autocapitalize="off"
    autocorrect="off"
    spellcheck=${false}
    onKeyDown=${pressed}
    onPointerDown=${() => (typing.current = true)}
    onBlur=${() => (typing.current = false)}
  />`;
}

/** @param {string} before */
const isIndent = (before) => /^(?: {4})+$/.test(before.slice(before.lastIndexOf("\n") + 1));
