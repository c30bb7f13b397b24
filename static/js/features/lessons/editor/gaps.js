// The editor’s button that hides what is selected in a program.
import { useState } from "preact/hooks";
import { html } from "../../../lib/widgets/html.js";
import { markGap } from "./marking.js";
import { replace } from "./writing.js";

/** @param {{field: {current: HTMLTextAreaElement}}} props */
export function MarkGap({ field }) {
  const [advice, setAdvice] = useState("");
  function mark() {
    const { value, selectionStart, selectionEnd, scrollTop } = field.current;
    const edit = markGap(value, selectionStart, selectionEnd);
    setAdvice(typeof edit === "string" ? edit : "");
    if (typeof edit === "string") return;
    replace(field.current, edit.start, edit.end, edit.text);
    field.current.scrollTop = scrollTop; // The edit may begin at the fence, far above the gap.
  }
  return html`<div class="row">
    <button type="button" class="button" onClick=${mark} onBlur=${() => setAdvice("")}>Mark a gap</button>
    <span class=${advice ? "tone-berry" : "note"} aria-live="polite">${advice || "Select part of a program for students to write."}</span>
  </div>`;
}
