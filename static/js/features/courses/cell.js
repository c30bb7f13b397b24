// One cell of the marks, opened: a student's attempts, each at the step where it fails.
/** @import { Session } from "./course.js" */
/** @import { Mark, MarkColumn, MarkRow, TaskWork, Work } from "./wire.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../lib/numbers.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { lazy } from "../../lib/widgets/lazy.js";
import { Field, Form, Problem } from "./parts.js";
import { fromField, moment, toField } from "./times.js";

const FailingStep = lazy(async () => (await import("./failing-step.js")).FailingStep);

/** @param {TaskWork} task */
const passed = ({ attempts }) => attempts.some(({ correct }) => correct);

/** @param {{session: Session, student: MarkRow, column: MarkColumn, mark: Mark, changed: () => void, close: () => void}} props */
export function Cell({ session, student, column, mark, changed, close }) {
  const route = `/api/homework/${column.id}/students/${encodeURIComponent(student.id)}`;
  const [saves, setSaves] = useState(0);
  const [adjusting, setAdjusting] = useState(false);
  const { value, error } = useLoaded(
    () => session.ask(route),
    `${route} ${saves} ${JSON.stringify(mark)}`,
  );
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(
    () => sheet.current?.closest("tr")?.previousElementSibling?.scrollIntoView({ block: "start" }),
    [Boolean(value)],
  );
  /** @type {Work | undefined} */
  const work = value;
  const last = Math.max(
    0,
    ...(work?.tasks.flatMap(({ attempts }) => attempts.map(({ time }) => time)) ?? []),
  );

  /** @param {Record<string, string>} fields */
  async function save({ mark, note, due }) {
    const json = { mark: mark ? Number(mark) : null, note, due: fromField(due, work?.extension) };
    await session.ask(route, { method: "PATCH", json });
    setAdjusting(false);
    setSaves(saves + 1);
    changed();
  }

  return html`<section class="course-cell" ref=${sheet} aria-label="${student.name}, ${column.title}"
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close()}>
    <header class="row">
      <h3>${student.name} · ${column.title}</h3>
      <p class="aside grows">
        ${work && (last ? `${work.mark.points} of ${work.out_of} · last handed in ${moment(last)}` : "Nothing handed in")}
        ${work?.extension && ` · extended to ${moment(work.extension)}`}
      </p>
      <button type="button" class="button" aria-pressed=${adjusting} onClick=${() => setAdjusting(!adjusting)}>Change mark or due time</button>
      <button type="button" class="button quiet" aria-label="Close" onClick=${close}><${Icon} name="close" /></button>
    </header>
    <${Problem} error=${error} />
    ${
      work && adjusting
        ? html`<${Form} label="Save" class="side-by-side" send=${save}>
            <${Field} label="Mark, out of ${work.out_of}" name="mark" type="number" min="0" step="any" placeholder="As graded" value=${work.mark.changed ? String(work.mark.points ?? 0) : ""} />
            <${Field} label="Note to the student" name="note" value=${work.note} />
            <${Field} label="Extend to" name="due" type="datetime-local" value=${toField(work.extension)} />
          <//>`
        : work?.note && html`<p class="aside">Note: ${work.note}</p>`
    }
    ${work && last > 0 && html`<${Tasks} tasks=${work.tasks} />`}
  </section>`;
}

/** It opens at the first program that fails, or else at any task that does. @param {{tasks: TaskWork[]}} props */
function Tasks({ tasks }) {
  const tried = tasks.filter(({ attempts }) => attempts.length);
  const failing = tried.filter((task) => !passed(task));
  const first =
    failing.find(({ attempts }) => typeof attempts[0].answer !== "string") ??
    failing[0] ??
    tried[0];
  const [id, pick] = useState(first.id);
  const task = tasks.find((each) => each.id === id) ?? first;
  return html`<div class="row" role="group" aria-label="Tasks">
      ${tasks.map((each, index) => {
        const [sign, tint] = passed(each)
          ? ["✓", "teal"]
          : !each.attempts.some(({ state }) => state === "graded")
            ? ["–", "ink"]
            : each.open
              ? ["✎", "blue"]
              : ["✗", "berry"];
        return html`<button type="button" class="course-task tint-${tint}" aria-pressed=${each === task} title=${each.text} onClick=${() => pick(each.id)}>${index + 1} ${sign}</button>`;
      })}
      <b class="grows">${task.text} <span class="note">${counted(task.points, "points")}</span></b>
    </div>
    ${task.attempts.length ? html`<${Attempts} key=${task.id} task=${task} />` : html`<p class="aside">Not tried.</p>`}`;
}

/** @param {{task: TaskWork}} props */
function Attempts({ task: { attempts, open } }) {
  const best = attempts.findIndex(({ correct }) => correct);
  const [index, setIndex] = useState(best >= 0 ? best : attempts.length - 1);
  const { answer, reason, link, correct, state, time, late } = attempts[index];
  const verdict = {
    waiting: "Waiting to be graded.",
    unread: "It could not be read, and did not count.",
  }[state];
  const program = typeof answer !== "string";
  const stepped = program && link;
  return html`<div class="row">
      <p class="grows">
        <b class=${correct ? "tone-teal" : "tone-berry"}>${verdict ?? (open ? "Not marked." : correct ? "✓ Right." : "✗ Wrong.")}</b> ${reason}
      </p>
      <div class="row"><span class="note">${moment(time)}${late && ", late"} · ${index + 1} of ${attempts.length}</span>
      <button type="button" class="button" aria-label="Earlier attempt" disabled=${!index} onClick=${() => setIndex(index - 1)}><${Icon} name="back" /></button>
      <button type="button" class="button" aria-label="Later attempt" disabled=${index + 1 === attempts.length} onClick=${() => setIndex(index + 1)}><${Icon} name="forward" /></button></div>
    </div>
    ${stepped && html`<${FailingStep} key=${link} link=${link} />`}
    ${program ? Object.entries(answer).map(([gap, text]) => html`<pre><small>${gap}</small>${text}</pre>`) : html`<pre>${answer}</pre>`}`;
}
