// Putting lessons and classes into a course.
/** @import { KeyKind } from "../../lib/keys.js" */
/** @import { DialogProps, StaffProps } from "./staff.js" */
import { useRef, useState } from "preact/hooks";
import { ask, Refused, Unreachable } from "../../lib/api.js";
import { keepKey, keysOf } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { leaderLink } from "../classroom/links.js";
import { START_WITH_LAN } from "../classroom/reach.js";
import { FileButton, Problem, useJobs } from "./parts.js";

/** @typedef {{id: string, title: string}} Lecture */

/** @type {[KeyKind, string][]} */
const KEPT_KINDS = [
  ["lessons", "lesson"],
  ["rooms", "room"],
  ["homework", "homework"],
];

/** What this browser holds a key to, and has not seen in any course. @param {StaffProps} props */
function remembered({ course }) {
  const present = new Set(course.items.map(({ target }) => target));
  return KEPT_KINDS.flatMap(([store, kind]) =>
    Object.entries(keysOf(store))
      .filter(([id, kept]) => !present.has(id) && !kept.placed)
      .map(([id, { key, title }]) => ({ store, kind, id, key, title: title ?? id })),
  );
}

/** @param {StaffProps} props */
export function MoveIn(props) {
  const { session, course } = props;
  const [left, setLeft] = useState(/** @type {string[]} */ ([]));
  const { doing, busy, error } = useJobs();
  const things = course.role === "owner" ? remembered(props) : [];
  async function moveAll() {
    const refused = [];
    for (const { store, kind, id, key, title } of things) {
      try {
        await session.ask("/items", { json: { kind, id, key } });
      } catch (error) {
        if (!(error instanceof Refused) || error instanceof Unreachable || error.retry) throw error;
        refused.push(`${title}: ${error.message}`);
      }
      keepKey(store, id, { key, placed: true });
    }
    setLeft(refused);
    await session.load();
  }
  if (!things.length && !left.length) return null;
  return html`<footer>
    ${
      things.length > 0 &&
      html`<p class="aside" title=${things.map(({ title }) => title).join("\n")}>
          This browser remembers ${things.length} of your lessons, classes and homework.
        </p>
        <button type="button" class="button" aria-disabled=${busy} onClick=${doing(moveAll)}>Move them into week ${course.weeks.length}</button>`
    }
    <${Problem} error=${error} />
    ${left.length > 0 && html`<ul class="caution course-notes" tabindex="0"><li>These were not moved in.</li>${left.map((line) => html`<li>${line}</li>`)}</ul>`}
  </footer>`;
}

/** @param {DialogProps & {week: number}} props */
export function AddLesson(props) {
  const { session, course, lectures, week, close } = props;
  const { doing, error } = useJobs();
  /** @param {BodyInit} body */
  const store = (body) => session.change(`/lessons?week=${week}`, { method: "POST", body });
  async function write() {
    const { id, key } = await store(`# ${course.weeks[week - 1] || `Week ${week}`}\n`);
    location.assign(`${ROOT}/lessons/${id}/edit#key=${key}`);
  }
  /** @param {{kind: string, id: string, key?: string, title: string}} lesson */
  const offer = ({ kind, id, key, title }) =>
    html`<button type="button" class="button"
      onClick=${doing(() => session.change("/items", { json: { kind, id, key, week } }).then(close))}>${title}</button>`;
  const own = remembered(props).filter(({ kind }) => kind === "lesson");
  const ready = lectures.filter(({ id }) => !course.items.some(({ target }) => target === id));
  return html`<div class="row">
      <button type="button" class="button primary" onClick=${doing(write)}>Write a new lesson</button>
      <${FileButton} accept=".md,.markdown,.txt" pick=${(/** @type {File} */ file) => doing(() => store(file).then(close))()}>Upload Markdown<//>
    </div>
    <${Problem} error=${error} />
    <div class="offers">
      ${own.length > 0 && html`<h3>Remembered by this browser</h3>${own.map(offer)}`}
      ${ready.length > 0 && html`<h3>Ready lessons</h3>${ready.map((each) => offer({ ...each, kind: "lecture" }))}`}
    </div>`;
}

/**
 * The course's lessons and then ours, with the one that is likeliest picked.
 * @param {DialogProps & {week?: number, lesson?: string}} props
 * @returns {[string, unknown]} The id of the one that is picked, and the field.
 */
export function useLessonChoice({ course, lectures, week, lesson }) {
  const own = course.items.filter(({ kind }) => kind === "lesson" || kind === "lecture");
  const likeliest = own.findLast((item) => item.week === week) ?? own.at(-1);
  const [picked, pick] = useState(lesson ?? likeliest?.target ?? lectures[0].id);
  const others = lectures.filter(({ id }) => !own.some(({ target }) => target === id));
  const field = html`<label>Lesson
    <select class="field" value=${picked} onChange=${(/** @type {any} */ event) => pick(event.currentTarget.value)}>
      ${own.map((item) => html`<option value=${item.target}>Week ${item.week}: ${item.title}</option>`)}
      ${others.map(({ id, title }) => html`<option value=${id}>Ready lesson: ${title}</option>`)}
    </select>
  </label>`;
  return [picked, field];
}

/** @param {DialogProps & {week?: number, lesson?: string}} props */
export function StartClass(props) {
  const { session, course } = props;
  const [lesson, choice] = useLessonChoice(props);
  const { doing, error } = useJobs();
  const { value: shared } = useLoaded(() => ask("/api/share", { json: { link: "/join" } }), 0);
  /** The next page takes a while to load, and a press meanwhile must not make another class. */
  const made = useRef(/** @type {{code: string, key: string, lesson: string} | null} */ (null));
  /** @param {"screen" | "teach"} view */
  async function start(view) {
    const week = props.week ?? course.items.find(({ target }) => target === lesson)?.week;
    const room =
      made.current?.lesson === lesson
        ? made.current
        : await session.ask("/classes", { json: { lesson, week } });
    made.current = { ...room, lesson };
    keepKey("rooms", room.code, { key: room.key, title: course.title, placed: true });
    location.assign(leaderLink(room.code, view, room.key));
  }
  return html`<div class="course-form">${choice}</div>
    <p class="aside">Students join with a short code, not their personal link, so votes stay anonymous. The recap appears on their page.</p>
    ${shared?.reach === "local" && html`<p class="caution">${START_WITH_LAN}</p>`}
    <${Problem} error=${error} />
    <div class="row">
      <button type="button" class="button primary" onClick=${doing(() => start("screen"))}>Start on the projector</button>
      <button type="button" class="button" onClick=${doing(() => start("teach"))}>Start in the teacher’s view</button>
    </div>`;
}
