// A course's weeks, and what its staff can do with each thing in them.
/** @import { DialogProps, StaffProps } from "./staff.js" */
/** @import { Item } from "./wire.js" */
import { useEffect, useRef } from "preact/hooks";
import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { Menu } from "../../lib/widgets/menu.js";
import { AddLesson, MoveIn, StartClass } from "./adding.js";
import { Field, Form, KIND_NAMES, Problem, useJobs } from "./parts.js";
import { ChangeTerms, Regrade, SetHomework } from "./terms.js";
import { day, now, weekday } from "./times.js";

/** That of the next homework to fall due, if any is. @param {Item[]} items */
function thisWeek(items) {
  const coming = items.filter(({ terms }) => (terms?.due ?? 0) > now());
  return coming.sort((a, b) => Number(a.terms?.due) - Number(b.terms?.due))[0]?.week;
}

/** @param {StaffProps} props */
export function Weeks(props) {
  const { session, course, open } = props;
  const { doing, error } = useJobs();
  const current = thisWeek(course.items);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const shown = list.current?.querySelector("[aria-current]");
    if (shown instanceof HTMLElement) list.current?.scrollTo({ top: shown.offsetTop - 120 });
  }, []);
  /** @param {string[]} weeks */
  const setWeeks = (weeks) => session.change("", { method: "PATCH", json: { weeks } });
  async function addWeek() {
    await setWeeks([...course.weeks, ""]);
    requestAnimationFrame(() =>
      list.current?.lastElementChild?.scrollIntoView({ block: "nearest" }),
    );
  }

  /** @param {string} title @param {number} index */
  function weekCard(title, index) {
    const week = index + 1;
    const items = course.items.filter((item) => item.week === week);
    const removable = week > 1 && week === course.weeks.length && !items.length;
    const choices = [
      { text: "Add a lesson", icon: "book", act: () => open("Add a lesson", AddLesson, { week }) },
      {
        text: "Start a class",
        icon: "people",
        act: () => open("Start a class", StartClass, { week }),
      },
      {
        text: "Set homework",
        icon: "tick",
        act: () => open("Set homework", SetHomework, { week }),
      },
      { text: "Name the week", icon: "edit", act: () => open(`Week ${week}`, NameWeek, { week }) },
      removable && {
        text: "Remove the week",
        icon: "close",
        act: doing(() => setWeeks(course.weeks.slice(0, -1))),
      },
    ].filter(Boolean);
    return html`<li class="course-week" aria-current=${week === current ? "date" : undefined}>
      <header>
        <h3><i>${week}</i>${title || `Week ${week}`}</h3>
        ${week === current && html`<span class="tag">due next</span>`}
        <${Menu} label="Add to week ${week}" class="quiet" items=${choices}><${Icon} name="plus" /><//>
      </header>
      ${items.map((item) => html`<${ItemRow} key=${item.id} ...${props} item=${item} doing=${doing} />`)}
      ${!items.length && html`<p class="aside">Press + to add a lesson, a class or homework.</p>`}
    </li>`;
  }

  return html`<section class="course-weeks card" aria-label="Weeks">
    <header class="row">
      <h2 class="grows">Weeks</h2>
      <button type="button" class="button quiet tone-teal" onClick=${doing(addWeek)}><${Icon} name="plus" />Add a week</button>
      <${Problem} error=${error} />
    </header>
    <ol class="course-week-list" ref=${list}>${course.weeks.map(weekCard)}</ol>
    <${MoveIn} ...${props} />
  </section>`;
}

/** @param {StaffProps & {item: Item, doing: ReturnType<typeof useJobs>["doing"]}} props */
function ItemRow({ session, course, open, item, doing }) {
  const { kind, target, key, terms, week } = item;
  /** @param {string} text @param {string} link */
  const go = (text, link) => ({ text, act: () => location.assign(ROOT + link) });
  /** @param {string} text @param {import("preact").ComponentType<any>} View */
  const dialog = (text, View) => ({
    text,
    act: () => open(text, View, { item, week, lesson: target }),
  });
  const teaching = [
    go("Read", `/lessons/${target}`),
    dialog("Start a class", StartClass),
    dialog("Set as homework", SetHomework),
  ];
  const results = go("Results by question", `/homework/${target}/results?by=question#key=${key}`);
  const json = { shown: !item.shown };
  const showing = {
    text: item.withheld ? "Show to students, once released" : "Show to students",
    on: item.shown,
    act: doing(() => session.change(`/items/${item.id}`, { method: "PATCH", json })),
  };
  const own = {
    lecture: teaching,
    lesson: [...teaching, go("Edit", `/lessons/${target}/edit#key=${key}`), showing],
    room: [
      go("Recap", `/r/${target}/recap`),
      go("Teacher’s view and votes", `/r/${target}/teach#key=${key}`),
    ],
    homework: terms
      ? [
          dialog("Due time and points", ChangeTerms),
          dialog("Mend and grade again", Regrade),
          results,
        ]
      : [results],
  }[kind];
  async function remove() {
    const loss = {
      lecture: "",
      lesson: "",
      room: " with its votes",
      homework: " with all its answers and marks",
    };
    if (
      kind === "lecture" ||
      confirm(`Delete “${item.title}”${loss[kind]}? This cannot be undone.`)
    )
      await session.change(`/items/${item.id}`, { method: "DELETE" });
  }
  const choices = [
    ...own,
    course.weeks.length > 1 && dialog("Move to another week", Move),
    course.role === "owner" && {
      text: kind === "lecture" ? "Remove" : "Delete",
      act: doing(remove),
    },
  ].filter(Boolean);
  const remark =
    kind === "homework" ? !terms && "practice" : (item.withheld || !item.shown) && "hidden";
  const aside =
    kind === "room" ? `${item.came} came` : terms?.due ? `due ${day(terms.due)}` : remark;
  return html`<${Menu} class="quiet course-item" items=${choices}>
    <small>${KIND_NAMES[kind]}</small>${" "}<span>${kind === "room" ? weekday(item.time) : item.title}</span>${" "}<small>${aside}</small>
  <//>`;
}

/** @param {DialogProps & {week: number}} props */
function NameWeek({ session, course, week, close }) {
  /** @param {Record<string, string>} fields */
  async function send({ title }) {
    await session.load(); // Someone else may have added a week.
    const weeks = (session.state.course ?? course).weeks.map((old, index) =>
      index + 1 === week ? title : old,
    );
    await session.change("", { method: "PATCH", json: { weeks } });
    close();
  }
  return html`<${Form} label="Save" send=${send}><${Field} label="Name" name="title" value=${course.weeks[week - 1]} /><//>`;
}

/** @param {DialogProps & {item: Item}} props */
function Move({ session, course, item, close }) {
  /** @param {Record<string, string>} fields */
  const send = ({ week }) =>
    session
      .change(`/items/${item.id}`, { method: "PATCH", json: { week: Number(week) } })
      .then(close);
  return html`<${Form} label="Move" send=${send}>
    <${Field} label="Week" name="week" type="number" min="1" max=${course.weeks.length} value=${item.week} required />
  <//>`;
}
