// Homework as a student sees it: a name to type, and then the lesson, graded by the server.
/** @import { Lesson, Standing } from "../lessons/types.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { authorization, keepKey } from "../../lib/keys.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { Bar } from "../../lib/widgets/bars.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { html } from "../../lib/widgets/html.js";
import { socketSource } from "../../player/core/source.js";
import { scoreOf, tasksOf, useGrading } from "../lessons/grading.js";
import { Reading, Score } from "../lessons/reading.js";
import { Address } from "../lessons/share.js";

/** @typedef {{key: string, name: string, standings: Record<string, Standing>}} Sheet */

/** @param {{id: string, lesson: Lesson, secret: string}} props */
export function Homework({ id, lesson, secret }) {
  const [sheet, setSheet] = useState(/** @type {Sheet | null} */ (null));
  const [resuming, setResuming] = useState(Boolean(secret));

  /** @param {string} key */
  async function open(key) {
    const found = await ask(`/api/homework/${id}/sheet`, { headers: authorization(key) });
    keepKey("sheets", id, { key, title: lesson.title });
    setSheet({ key, ...found });
  }
  const resume = useAttempt(() => open(secret).finally(() => setResuming(false)));
  const begin = useAttempt(async (/** @type {string} */ name) =>
    open((await ask(`/api/homework/${id}/sheets`, { json: { name } })).key),
  );
  useLayoutEffect(() => void (secret && resume.start()), []);

  function leave() {
    keepKey("sheets", id, null);
    setSheet(null);
  }

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    begin.start(String(new FormData(event.currentTarget).get("name")));
  }

  if (sheet) return html`<${Working} id=${id} lesson=${lesson} sheet=${sheet} leave=${leave} />`;
  if (resuming) return null;
  const error = begin.error ?? resume.error;
  const { length } = tasksOf(lesson.slides);
  return html`<${Bar} />
    <main class="sheet">
      <span class="tag tint-teal">Homework · ${length} ${length === 1 ? "question" : "questions"}</span>
      <h1>${lesson.title}</h1>
      <p>
        Try each question until you have it. Your teacher sees what you finished, and what you got
        right first time. You can stop and come back.
      </p>
      <form class="lesson-form" onSubmit=${submit}>
        <label>Your name or student number
          <input class="field" name="name" required autocomplete="name" aria-invalid=${error?.input === "name"} />
        </label>
        ${error && html`<p class="problem" role="alert">${error.message}</p>`}
        <button class="button primary" aria-disabled=${begin.busy}>Start</button>
      </form>
      <p class="aside">Started on another device? Open the personal link that it gave you.</p>
    </main>`;
}

/** @param {{id: string, lesson: Lesson, sheet: Sheet, leave: () => void}} props */
function Working({ id, lesson, sheet, leave }) {
  const [linking, setLinking] = useState(false);
  const headers = authorization(sheet.key);
  const grading = useGrading(
    (task, answer) =>
      ask(`/api/homework/${id}/attempts`, { json: { task: task.id, answer }, headers }),
    sheet.standings,
    (task) => ask(`/api/homework/${id}/starts`, { json: { task: task.id }, headers }),
  );
  const { total, finished } = scoreOf(tasksOf(lesson.slides), grading);
  const waiting = lesson.slides.findIndex((slide) =>
    tasksOf([slide]).some((task) => !grading.standing(task).finished),
  );
  return html`<${Bar}>
      <span class="lesson-bar-title">${sheet.name}</span>
      <${Score} lesson=${lesson} grading=${grading} />
      <button type="button" class="button" onClick=${() => setLinking(true)}>Continue later</button>
    <//>
    <main>
      <${Reading} lesson=${lesson} source=${socketSource} grading=${{ ...grading, drafts: sheet.key.slice(0, 6) }}>
        <p class="lesson-ending card">
          ${
            finished === total
              ? "✓ All finished. Your teacher has your answers, so there is nothing to hand in."
              : html`${total - finished} still to finish.${" "}
                  <a href="#slide-${waiting + 1}">Go to the first of them</a>`
          }
        </p>
      <//>
    </main>
    ${
      linking &&
      html`<${Dialog} title="Continue later" close=${() => setLinking(false)}>
        <p>Every answer is saved as you give it. This link opens your work on any device.</p>
        <${Address} label="Your personal link" link="/homework/${id}" secret=${sheet.key} />
        <p class="aside">On a shared computer, copy the link and then sign out.</p>
        <button type="button" class="button" onClick=${leave}>Sign out</button>
      <//>`
    }`;
}
