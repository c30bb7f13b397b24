// The page of a course's owner and assistants: its weeks beside its marks.
/** @import { CourseProps, Session } from "./course.js" */
/** @import { Lecture } from "./adding.js" */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keysOf } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { Bar } from "../../lib/widgets/bars.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { Menu } from "../../lib/widgets/menu.js";
import { Segments } from "../../lib/widgets/segments.js";
import { StartClass } from "./adding.js";
import { Assistants } from "./assistants.js";
import { enter } from "./course.js";
import { Grid } from "./grid.js";
import { Slips } from "./links.js";
import { Closed, Problem, useJobs } from "./parts.js";
import { Roster } from "./roster.js";
import { DeleteCourse, Rename, SecretLink } from "./settings.js";
import { date } from "./times.js";
import { Weeks } from "./weeks.js";

/**
 * Shows a dialog, in place of any that is open. Its view gets `StaffProps`, `close` and `more`.
 * @typedef {(title: string, View: import("preact").ComponentType<any>, more?: object) => void} Open
 */
/** @typedef {CourseProps & {open: Open, lectures: Lecture[], print: (keys: string[]) => void}} StaffProps */
/** @typedef {StaffProps & {close: () => void}} DialogProps */

const TABS = [
  { id: "weeks", text: "Weeks" },
  { id: "marks", text: "Marks" },
];

/** @param {{session: Session, title: string, lectures: Lecture[]}} props */
export function StaffPage({ session, title, lectures }) {
  const { course, error } = useStore(session);
  useEffect(() => {
    if (course?.role === "student")
      location.replace(`${ROOT}/courses/${session.id}/me#key=${session.key}`);
  }, [course?.role]);
  useLayoutEffect(() => {
    // Work comes in, and lessons are edited in other tabs.
    const life = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden || session.load(), life);
    return () => life.abort();
  }, []);
  if (!course || course.role === "student")
    return html`<${Closed} title=${title} error=${error} />`;
  return html`<${Teaching} session=${session} course=${course} lectures=${lectures} />`;
}

/** @param {CourseProps & {lectures: Lecture[]}} props */
function Teaching({ session, course, lectures }) {
  const [dialog, setDialog] = useState(/** @type {Parameters<Open> | null} */ (null));
  const [slips, print] = useState(/** @type {string[] | null} */ (null));
  const [tab, setTab] = useState("weeks");
  const [wasToExpire] = useState(course.was_to_expire);
  const { doing, busy, error } = useJobs();
  /** @type {Open} */
  const open = (...shown) => setDialog(shown);
  const close = () => setDialog(null);
  const props = { session, course, lectures, open, print };
  const owner = course.role === "owner";
  useLayoutEffect(() => {
    if (owner && keysOf("courses")[session.id]?.saved !== session.key)
      open("Save this course’s link", SecretLink);
  }, []);

  if (slips) return html`<${Slips} ...${props} keys=${slips} back=${() => print(null)} />`;

  const copy = async () => enter(await session.ask("/copy", { method: "POST" }));
  const more = [
    { text: "Title and term", icon: "edit", act: () => open("Title and term", Rename) },
    owner && { text: "Secret link", icon: "share", act: () => open("Secret link", SecretLink) },
    owner && { text: "Copy for next term", icon: "compare", act: doing(copy) },
    owner && {
      text: "Delete the course",
      icon: "close",
      act: () => open("Delete the course", DeleteCourse),
    },
    { text: "Sign out of this browser", icon: "out", act: signOut },
    { text: `If nobody opens it, it is deleted on ${date(course.kept_until)}.` },
  ].filter(Boolean);
  function signOut() {
    if (confirm("Sign out? Only your secret link will open this course again.")) session.signOut();
  }
  const gradebooks = ["Canvas", "Moodle"].map((name) => ({
    text: `For ${name}`,
    act: doing(async () => {
      const { students } = await session.ask("/marks");
      const waiting = students.some((/** @type {any} */ row) =>
        row.marks.some((/** @type {any} */ mark) => mark.waiting),
      );
      if (
        waiting &&
        !confirm("Some attempts are still being graded, and earn nothing yet. Download anyway?")
      )
        return;
      await session.download(`/marks.csv?for=${name.toLowerCase()}`, `marks for ${name}`);
    }),
  }));
  const [dialogTitle, View, extra] = dialog ?? [];

  return html`<div class="course" data-tab=${tab}>
    <${Bar}>
      <a class="lesson-bar-title" href="${ROOT}/courses">Your courses</a>
      ${busy && html`<progress aria-label="Working" />`}
      <${Menu} label="More" class="quiet" items=${more}><${Icon} name="more" /><//>
      <button type="button" class="button primary" onClick=${() => open("Start a class", StartClass)}>
        <${Icon} name="people" />Start a class
      </button>
    <//>
    <main>
      <header class="row">
        <h1>${course.title} <small>${[course.term, course.name].filter(Boolean).join(" · ")}</small></h1>
        <button type="button" class="button" onClick=${() => open("Roster", Roster)}><${Icon} name="list" />Roster</button>
        ${owner && html`<button type="button" class="button" onClick=${() => open("Assistants", Assistants)}><${Icon} name="people" />Assistants</button>`}
        <${Menu} items=${gradebooks}><${Icon} name="download" />Download marks<//>
        ${owner && html`<button type="button" class="button" onClick=${doing(() => session.download(".zip", "course"))}><${Icon} name="box" />Download course</button>`}
        <${Problem} error=${error ?? session.state.error} />
        ${wasToExpire && html`<p class="caution">Nobody had opened this course for over a year, and it was to be deleted on ${date(wasToExpire)}. Your visit has kept it. Download it, to have it for good.</p>`}
        <${Segments} label="Show" options=${TABS} value=${tab} pick=${setTab} />
      </header>
      <${Weeks} ...${props} />
      <${Grid} ...${props} />
    </main>
    ${
      View &&
      html`<${Dialog} key=${dialogTitle} title=${dialogTitle} close=${() => setDialog((shown) => (shown?.[0] === dialogTitle ? null : shown))}>
      <${View} ...${props} ...${extra} close=${close} />
    <//>`
    }
  </div>`;
}
