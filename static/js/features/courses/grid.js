// The marks, as a grid of students by homework.
/** @import { StaffProps } from "./staff.js" */
/** @import { MarkRow, Marks } from "./wire.js" */
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../lib/numbers.js";
import { useLoaded, useSize } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Segments } from "../../lib/widgets/segments.js";
import { Cell } from "./cell.js";
import { Flags, Problem, total } from "./parts.js";
import { matches, Roster } from "./roster.js";
import { day } from "./times.js";

const FILTERS = [
  { id: "all", text: "All" },
  { id: "late", text: "Late" },
  { id: "missing", text: "Missing" },
];
const ROWS_AT_ONCE = 60;
/** In ms, while attempts wait to be graded. */
const LOOK_EVERY = 4000;

/** The last marks stay on show while the next are fetched. @param {StaffProps["session"]} session */
function useMarks(session) {
  const [looks, setLooks] = useState(0);
  const [marks, setMarks] = useState(/** @type {Marks | null} */ (null));
  const { value, error } = useLoaded(
    () => session.ask("/marks"),
    `${session.state.loads} ${looks}`,
  );
  const refresh = () => setLooks((count) => count + 1);
  useEffect(() => {
    if (!value) return;
    setMarks(value);
    if (
      !value.students.some((/** @type {MarkRow} */ row) => row.marks.some((mark) => mark.waiting))
    )
      return;
    const timer = setTimeout(refresh, LOOK_EVERY);
    return () => clearTimeout(timer);
  }, [value]);
  return { marks, error, refresh };
}

/** @param {StaffProps} props */
export function Grid({ session, course, open }) {
  const { marks, error, refresh } = useMarks(session);
  const [filter, setFilter] = useState("all");
  const [sought, seek] = useState("");
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const [opened, setOpened] = useState(
    /** @type {{student: string, homework: string} | null} */ (null),
  );
  const [frame, { width }] = useSize();
  const { columns = [], students = [] } = marks ?? {};
  const shown = students.filter(
    (row) =>
      matches(row, sought) &&
      (filter === "all" ||
        row.id === opened?.student ||
        row.marks.some((mark) => mark[/** @type {"late"} */ (filter)])),
  );
  const same = columns.length > 1 && columns.every(({ out_of }) => out_of === columns[0].out_of);

  /** @param {{currentTarget: HTMLElement}} event */
  function scrolled({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) {
    if (most < shown.length && scrollHeight - scrollTop < 3 * clientHeight)
      setMost(most + ROWS_AT_ONCE);
  }
  function close() {
    /** @type {HTMLElement | null | undefined} */ (
      frame.current?.querySelector("[aria-expanded=true]")
    )?.focus();
    setOpened(null);
  }

  /** @param {MarkRow} row */
  function rowOf(row) {
    const at =
      row.id === opened?.student ? columns.findIndex(({ id }) => id === opened.homework) : -1;
    return html`<${Fragment} key=${row.id}>
      <tr>
        <th scope="row">${row.name}${row.id !== row.name && html` <code>${row.id}</code>`}</th>
        ${row.marks.map(
          (mark, index) => html`<td><button type="button" aria-expanded=${index === at}
            onClick=${() => setOpened(index === at ? null : { student: row.id, homework: columns[index].id })}>
            <span class="unseen">${row.name}, ${columns[index].title}: </span>
            ${!mark.missing && html`<span>${mark.points ?? "–"}</span>`} <${Flags} mark=${mark} />
          </button></td>`,
        )}
        <td><b>${total(row.marks)}</b></td>
      </tr>
      ${
        at >= 0 &&
        html`<tr><td class="course-opened" colspan=${columns.length + 2}><div style=${{ width: `${width}px` }}>
          <${Cell} key=${columns[at].id} session=${session} student=${row} column=${columns[at]}
            mark=${row.marks[at]} changed=${refresh} close=${close} />
        </div></td></tr>`
      }
    <//>`;
  }

  return html`<section class="course-marks card" aria-label="Marks">
    <header class="row">
      <h2>Marks</h2>
      <p class="note grows">${marks && counted(students.length, "students")}${same && ` · each homework is out of ${columns[0].out_of}`}</p>
      ${
        students.length > 0 &&
        html`<input class="field" type="search" aria-label="Find in the marks" placeholder="Find a student" onInput=${(/** @type {any} */ event) => seek(event.currentTarget.value)} />
          <${Segments} label="Students" options=${FILTERS} value=${filter} pick=${setFilter} />`
      }
      <${Problem} error=${error} />
    </header>
    <div class="course-grid" ref=${frame} onScroll=${scrolled} tabindex="0" role="group" aria-label="Grid of marks">
      ${
        students.length > 0 &&
        html`<table>
          <thead><tr>
            <th scope="col">Student</th>
            ${columns.map(
              ({ title, terms, out_of }) => html`<th scope="col"><b>${title}</b>
                <small>${[terms.due && `due ${day(terms.due)}`, !same && `out of ${out_of}`].filter(Boolean).join(" · ")}</small></th>`,
            )}
            <th scope="col"><b>Total</b><small>so far</small></th>
          </tr></thead>
          <tbody>${shown.slice(0, most).map(rowOf)}</tbody>
          <tfoot><tr>
            <th scope="row">Handed in</th>
            ${columns.map((_, index) => html`<td>${students.filter((row) => row.marks[index].handed_in).length} of ${students.length}</td>`)}
            <td />
          </tr></tfoot>
        </table>`
      }
      ${students.length > 0 && !shown.length && html`<p class="course-empty">No student fits that.</p>`}
      ${
        marks &&
        !students.length &&
        html`<div class="course-empty">
          <p>Marks appear here once the course has students and homework.</p>
          ${course.role === "owner" && html`<button type="button" class="button primary" onClick=${() => open("Roster", Roster)}>Add the students</button>`}
        </div>`
      }
    </div>
  </section>`;
}
