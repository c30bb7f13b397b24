// Setting homework for marks, changing its terms, and grading it again.
/** @import { DialogProps } from "./staff.js" */
/** @import { Item, TaskSummary, Terms } from "./wire.js" */
import { useState } from "preact/hooks";
import { ROOT } from "../../lib/links.js";
import { counted } from "../../lib/numbers.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Words } from "../questions/words.js";
import { useLessonChoice } from "./adding.js";
import { Field, Form, Problem, useJobs } from "./parts.js";
import { fromField, now, toField, zone } from "./times.js";

/** @typedef {{lesson: string, title: string, tasks: TaskSummary[], warning: string}} Outline */

const OVERDUE = "That due time has passed, so any work from now on is late. Keep it?";
const RELEASED = "That release time has passed, so students will see the answers at once. Keep it?";

/** As a slip in the year or the month would make it. @param {string | null} time @param {number | null} [before] */
function isNewlyPast(time, before) {
  const seconds = Date.parse(time ?? "") / 1000;
  return seconds < now() && Math.abs(seconds - (before ?? 0)) >= 1;
}

/** @param {DialogProps & {week: number, lesson?: string}} props */
export function SetHomework(props) {
  const { session, week, close } = props;
  const [lesson, choice] = useLessonChoice(props);
  const { value, error } = useLoaded(() => session.ask(`/api/lessons/${lesson}/tasks`), lesson);
  /** @param {object} terms */
  const send = (terms) =>
    session.change("/homework", { json: { ...terms, lesson, week } }).then(close);
  return html`<div class="course-form">${choice}</div>
    <${Problem} error=${error} />
    ${value && !value.tasks.length && html`<p class="caution">This lesson has no questions or exercises yet.</p>`}
    ${value?.tasks.length > 0 && html`<${TermsForm} key=${lesson} outline=${value} title=${value.title} label="Set the homework" send=${send} />`}`;
}

/** @param {DialogProps & {item: Item}} props */
export function ChangeTerms({ session, item, close }) {
  const route = `/api/homework/${item.target}`;
  const { value, error } = useLoaded(() => session.ask(`${route}/tasks`), route);
  /** @param {object} json */
  const send = (json) => session.change(route, { method: "PATCH", json }).then(close);
  if (!value) return html`<${Problem} error=${error} />`;
  return html`<${TermsForm} outline=${value} title=${item.title} terms=${item.terms} label="Save" send=${send} />`;
}

/** @param {{outline: Outline, title: string, terms?: Terms, label: string, send: (terms: object) => Promise<unknown>}} props */
function TermsForm({ outline: { tasks, warning }, title, terms, label, send }) {
  /** @param {Record<string, string>} fields */
  async function submit(fields) {
    const due = fromField(fields.due, terms?.due);
    const release = fromField(fields.release, terms?.release);
    const slip = isNewlyPast(release, terms?.release)
      ? RELEASED
      : isNewlyPast(due, terms?.due) && OVERDUE;
    if (slip && !confirm(slip)) return;
    await send({
      title: fields.title,
      due,
      release,
      late: fields.late,
      attempts: fields.attempts ? Number(fields.attempts) : null,
      option_attempts: Number(fields.option_attempts),
      // What is left as the lesson has it follows the lesson when that is mended.
      points: Object.fromEntries(
        tasks
          .filter(({ id, points }) => Number(fields[id]) !== points || id in (terms?.points ?? {}))
          .map(({ id }) => [id, Number(fields[id])]),
      ),
    });
  }
  return html`<${Form} label=${label} send=${submit} class="two-columns">
    <${Field} label="Title" name="title" value=${title} required />
    <label>Late work is
      <select class="field" name="late">
        <option value="flag">flagged, and counts</option>
        <option value="refuse" defaultSelected=${terms?.late === "refuse"}>refused</option>
      </select>
    </label>
    <${Field} label="Due" name="due" type="datetime-local" value=${toField(terms?.due)} />
    <${Field} label="Release the answers" name="release" type="datetime-local" value=${toField(terms?.release)} />
    <p class="note">Times are in your zone, ${zone()}, and students see them in theirs. Until the release, only teachers can open the lesson. After it, no attempt is taken.</p>
    <${Field} label="Attempts at each task" name="attempts" type="number" min="1" max="50" placeholder="No limit" value=${terms?.attempts} />
    <${Field} label="At a question with options" name="option_attempts" type="number" min="1" max="50" required value=${terms?.option_attempts ?? 1} />
    ${warning && html`<p class="caution">${warning}</p>`}
    <fieldset>
      <legend>Points for each task</legend>
      <ol class="course-list scrolls">
        ${tasks.map(
          (task) => html`<li>
            <span class="grows"><${Words} text=${task.text} typeset=${task.typeset} />${!warning && task.warning && html`<small class="tone-amber">${task.warning}</small>`}</span>
            <input class="field" type="number" name=${task.id} min="0" max="1000" step="any" required aria-label="Points for ${task.text}" defaultValue=${task.points} />
          </li>`,
        )}
      </ol>
    </fieldset>
  <//>`;
}

/** @param {DialogProps & {item: Item}} props */
export function Regrade({ session, course, item }) {
  const route = `/api/homework/${item.target}`;
  const { value } = useLoaded(() => session.ask(`${route}/tasks`), route);
  const [removed, setRemoved] = useState(/** @type {number | null} */ (null));
  const { doing, busy, error } = useJobs();
  const key = course.items.find(({ target }) => target === value?.lesson)?.key;
  const regrade = async () =>
    setRemoved((await session.change(`${route}/regrade`, { method: "POST" })).removed);
  return html`<p>
      First mend the lesson and save it. Then the homework takes its new text, and every attempt is
      graded again. Marks that you changed by hand stay.
    </p>
    <${Problem} error=${error} />
    ${
      removed !== null &&
      html`<p class="caution" role="status">
        Every attempt is being graded again, and the marks will follow.
        ${removed > 0 && ` The lesson has lost ${counted(removed, "tasks")}, for which nobody now has points.`}
      </p>`
    }
    <div class="row">
      ${value && html`<a class="button" target="_blank" href="${ROOT}/lessons/${value.lesson}/edit${key ? `#key=${key}` : ""}">Edit the lesson</a>`}
      <button type="button" class="button primary" aria-disabled=${busy} onClick=${doing(regrade)}>Grade again</button>
    </div>`;
}
