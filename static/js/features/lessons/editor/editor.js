// The editor: a lesson's text beside its preview.
/** @import { Controller } from "../../../player/core/controller.js" */
/** @import { Tool } from "../tools.js" */
/** @import { Draft } from "./draft.js" */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ROOT } from "../../../lib/links.js";
import { useStore } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { Segments } from "../../../lib/widgets/segments.js";
import { socketSource } from "../../../player/core/source.js";
import { ownGrader, useGrading } from "../grading.js";
import { Slides } from "../reading.js";
import { Unsaved } from "../unsaved.js";
import { MarkGap } from "./gaps.js";
import { PastedProgram } from "./pasted.js";
import { Pictures } from "./pictures.js";
import { Place } from "./place.js";
import { usePreview } from "./preview.js";
import { Problems } from "./problems.js";
import { withNamedPrograms } from "./programs.js";
import { useOtherTabs } from "./receiving.js";
import { Toolbar } from "./toolbar.js";
import { Upgrade } from "./upgrade.js";
import { insert, replace } from "./writing.js";

const PANES = [
  { id: "text", text: "Text" },
  { id: "preview", text: "Preview" },
];

/** @param {{draft: Draft, tools: Tool[]}} props */
export function Editor({ draft, tools }) {
  const { name, id, text } = useStore(draft);
  const { lesson, problems = [], warnings = [], error, slow } = usePreview(draft);
  const grading = useGrading(ownGrader);
  const [pane, setPane] = useState("text");
  const field = useRef(/** @type {HTMLTextAreaElement} */ (/** @type {unknown} */ (null)));
  const preview = useRef(/** @type {HTMLElement} */ (/** @type {unknown} */ (null)));
  const [place] = useState(() => new Place(field, preview));
  const title = lesson?.title ?? "Untitled lesson";

  /** @param {string} block */
  function add(block) {
    // Text from another tab may not have been drawn yet.
    if (field.current.value !== draft.state.text.replace(/\r\n?/g, "\n"))
      field.current.value = draft.state.text;
    place.take();
    insert(field.current, withNamedPrograms(block, draft.state));
  }
  /** @param {string} source */
  const rewrite = (source) => replace(field.current, 0, field.current.value.length, source);
  useOtherTabs(draft, title, place, add);
  const { note, follow } = place;
  useEffect(follow, [lesson, pane]);
  const watched = { onPointerDown: note, onKeyDown: note, onWheel: note, onTouchMove: note };

  const AddStep = useCallback(
    (/** @type {{controller: Controller}} */ { controller }) =>
      html`<button type="button" class="button" onClick=${() => add(controller.state.link)}>Add this step</button>`,
    [],
  );

  return html`<${Toolbar} draft=${draft} tools=${tools} title=${title} add=${add} rewrite=${rewrite} />
    <main class="editor" data-pane=${pane}>
      <${Segments} label="Show" options=${PANES} value=${pane} pick=${setPane} />
      <div class="editor-text">
        ${!id && !draft.changed && html`<${Unsaved} except=${name} />`}
        <textarea class="field editor-lines" ref=${field} aria-label="Lesson text" value=${text}
          autocapitalize="off" onInput=${() => draft.set({ text: field.current.value })}
          onClick=${follow} onKeyUp=${follow} ...${watched} />
        <${PastedProgram} draft=${draft} field=${field} />
        <div class="editor-problems" role="status">
          ${slow && html`<p class="note">Reading the lesson, and checking its programs…</p>`}
          ${error && html`<p class="problem">${error.message}</p>`}
          <${Problems} problems=${problems} warnings=${warnings} field=${field} />
        </div>
        <${Upgrade} draft=${draft} title=${title} />
        <${MarkGap} field=${field} />
        <${Pictures} draft=${draft} field=${field} />
        <p class="note">
          To add a step, <a href="${ROOT}/" target="_blank" rel="opener">open any exhibit</a> and press
          “Add to lesson”.${lesson?.minutes ? ` Your notes add up to ${lesson.minutes} minutes.` : ""}
        </p>
      </div>
      <section class="editor-preview lesson-column" ref=${preview} aria-label="Preview" tabindex="0" ...${watched}>
        ${lesson && html`<${Slides} slides=${lesson.slides} source=${socketSource} grading=${grading} whole Tool=${AddStep} />`}
      </section>
    </main>`;
}
