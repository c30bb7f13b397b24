// A lesson that was stored in an earlier format: what would change in the present one.
/** @import { Lesson, Slide } from "../types.js" */
/** @import { Draft } from "./draft.js" */
import { useState } from "preact/hooks";
import { useAttempt } from "../../../lib/widgets/attempt.js";
import { Dialog } from "../../../lib/widgets/dialog.js";
import { html } from "../../../lib/widgets/html.js";
import { socketSource } from "../../../player/core/source.js";
import { ownGrader, useGrading } from "../grading.js";
import { Slides } from "../reading.js";
import { read } from "./preview.js";

const FORMAT = 2;

/** @param {{draft: Draft, title: string}} props */
export function Upgrade({ draft, title }) {
  const [open, setOpen] = useState(false);
  const readings = useAttempt(() =>
    Promise.all([read(draft.state.text, draft), read(draft.state.text, draft, FORMAT)]),
  );
  const saving = useAttempt(async () => {
    if (draft.state.id && draft.state.key) await draft.save(title, FORMAT);
    else draft.set({ format: FORMAT });
    setOpen(false);
  });
  if (draft.state.format >= FORMAT) return null;
  const [before, after] = readings.value ?? [];
  const error = readings.error ?? saving.error;
  const notices = after ? [...after.problems, ...after.warnings] : [];
  return html`<p class="caution editor-upgrade">
      This lesson is still read as it was when it was saved, with no maths, pictures or programs of its own.${" "}
      <button type="button" class="editor-link" onClick=${() => [setOpen(true), readings.start()]}>Preview the upgrade</button>
    </p>
    ${
      open &&
      html`<${Dialog} title="Upgrade this lesson" close=${() => setOpen(false)}>
        ${readings.busy && html`<progress aria-label="Reading the lesson" />`}
        ${before && after && html`<${Changes} before=${before.lesson} after=${after.lesson} />`}
        ${notices.map((each) => html`<p class=${"offer" in each ? "caution" : "problem"}>Line ${each.line}: ${each.message}</p>`)}
        ${error && html`<p class="problem" role="alert">${error.message}</p>`}
        <div class="row upgrade-foot">
          <button type="button" class="button primary" aria-disabled=${!after || saving.busy}
            onClick=${() => after && saving.start()}>Upgrade and save</button>
          <button type="button" class="button" onClick=${() => setOpen(false)}>Keep it as it is</button>
        </div>
      <//>`
    }`;
}

/** @param {{before: Lesson, after: Lesson}} props */
function Changes({ before, after }) {
  const grading = useGrading(ownGrader);
  const [gone, come] = [unmatched(before, after), unmatched(after, before)];
  const [was, now] = [before.slides.length, after.slides.length];
  /** @param {string} name @param {Slide[]} slides */
  const column = (name, slides) =>
    html`<section class="lesson-column" aria-label=${name} tabindex="0">
      <h3 class="tag">${name}</h3>
      <${Slides} slides=${slides} source=${socketSource} grading=${grading} whole />
    </section>`;
  return html`<p>
      ${gone.length + come.length ? "These slides would be read differently. " : "Every slide would be read as it is now. "}
      ${was !== now && `The lesson would have ${now} ${now === 1 ? "slide" : "slides"} in place of ${was}, so links to a slide may move. `}
      ${before.title !== after.title && `Its title would be “${after.title}”. `}
      Your text stays as it is, and so do homework and classes that have begun.
    </p>
    ${gone.length + come.length > 0 && html`<div class="upgrade">${column("Now", gone)}${column("Upgraded", come)}</div>`}`;
}

/** The slides of a lesson that the other has nothing like. @param {Lesson} lesson @param {Lesson} other */
function unmatched(lesson, other) {
  const shown = (/** @type {Slide} */ slide) =>
    JSON.stringify(slide, (name, value) => (name === "line" ? undefined : value));
  const others = new Set(other.slides.map(shown));
  return lesson.slides.filter((slide) => !others.has(shown(slide)));
}
