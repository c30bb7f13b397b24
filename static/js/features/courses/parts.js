// The small pieces that a course's pages share.
/** @import { ComponentChildren } from "preact" */
/** @import { Mark } from "./wire.js" */
import { ROOT } from "../../lib/links.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { Bar } from "../../lib/widgets/bars.js";
import { html } from "../../lib/widgets/html.js";

export const KIND_NAMES = {
  lecture: "Lesson",
  lesson: "Lesson",
  room: "Class",
  homework: "Homework",
};

/** @param {Mark[]} marks */
export const total = (marks) =>
  Math.round(marks.reduce((sum, { points }) => sum + (points ?? 0), 0) * 100) / 100;

/** @param {{error?: Error | null}} props */
export const Problem = ({ error }) =>
  error ? html`<p class="problem" role="alert">${error.message}</p>` : null;

/** One job at a time, for all the buttons of a dialog or a page. */
export function useJobs() {
  const { start, busy, error } = useAttempt((/** @type {() => Promise<unknown>} */ job) => job());
  return { busy, error, doing: (/** @type {() => Promise<unknown>} */ job) => () => start(job) };
}

/**
 * @param {object} props
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => Promise<unknown>} props.send
 * @param {string} props.label Of its button.
 * @param {string} [props.class]
 * @param {ComponentChildren} props.children
 */
export function Form({ send, label, class: classes = "", children }) {
  const { start, busy, error } = useAttempt(send);
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    start(/** @type {any} */ (Object.fromEntries(/** @type {any} */ (new FormData(form)))), form);
  }
  return html`<form class="course-form ${classes}" onSubmit=${submit}>
    ${children}
    <${Problem} error=${error} />
    <button class="button primary" aria-disabled=${busy}>${label}</button>
  </form>`;
}

/** A labelled input, whose `value` is only what it starts with. @param {{label: string, value?: unknown}} props */
export const Field = ({ label, value, ...input }) =>
  html`<label>${label}<input class="field" autocomplete="off" defaultValue=${value ?? ""} ...${input} /></label>`;

/** @param {{pick: (file: File) => unknown, accept: string, children: ComponentChildren}} props */
export function FileButton({ pick, accept, children }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function picked({ currentTarget: input }) {
    if (input.files?.[0]) pick(input.files[0]);
    input.value = ""; // so that the same file can be picked again, once it is mended
  }
  return html`<label class="button file-button">
    ${children}<input class="unseen" type="file" accept=${accept} onChange=${picked} />
  </label>`;
}

/** @param {{mark: Mark}} props */
export const Flags = ({ mark }) =>
  html`${mark.missing && html`<span class="tag missing">missing</span>`}
    ${mark.late && html`<span class="tag tint-amber">late</span>`}
    ${mark.waiting && html`<span class="tag tint-blue">grading</span>`}
    ${mark.changed && html`<span class="tag tint-violet">changed</span>`}`;

/** In place of a page that its key does not open. @param {{title: string, error?: Error}} props */
export const Closed = ({ title, error }) =>
  error &&
  html`<${Bar} />
    <main class="sheet">
      <h1>${title}</h1>
      <${Problem} error=${error} />
      <a href="${ROOT}/courses">Your courses</a>
    </main>`;
