// A student's page for a course: what is due, their marks, and each week's lessons and recaps.
/** @import { Session } from "./course.js" */
/** @import { Item } from "./wire.js" */
import { useState } from "preact/hooks";
import { keysOf } from "../../lib/keys.js";
import { ROOT } from "../../lib/links.js";
import { Bar } from "../../lib/widgets/bars.js";
import { Dialog } from "../../lib/widgets/dialog.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Address } from "../lessons/share.js";
import { Closed, Flags, KIND_NAMES, total } from "./parts.js";
import { moment, now, weekday } from "./times.js";

/** Missing work is still due for as long as it is taken. @param {Item} item */
function isDue({ terms, mark }) {
  const isTakenLate = mark?.missing && terms?.late === "flag";
  return ((isTakenLate ? null : terms?.due) ?? terms?.release ?? Infinity) > now();
}

/** @param {{session: Session, title: string}} props */
export function StudentPage({ session, title }) {
  const { course, error } = useStore(session);
  const [linking, setLinking] = useState(false);
  if (!course) {
    const refusal =
      error?.input === "key"
        ? new Error(
            "This page needs your personal link. If it is lost or no longer works, ask your teacher for a new one.",
          )
        : error;
    return html`<${Closed} title=${title} error=${refusal} />`;
  }
  const marked = course.items.filter(({ mark }) => mark);
  const due = marked
    .filter(isDue)
    .sort((a, b) => (a.terms?.due ?? Infinity) - (b.terms?.due ?? Infinity) || 0);
  const counting = marked.filter(({ mark }) => mark?.points !== undefined);
  // The key goes in a link only if this browser could not keep it.
  const fragment =
    keysOf("enrolments")[session.id]?.key === session.key ? "" : `#key=${session.key}`;
  /** @param {Item} item */
  const linkOf = ({ kind, target, terms }) =>
    ROOT +
    (kind === "room"
      ? `/r/${target}/recap`
      : kind === "homework"
        ? `/homework/${target}${terms ? fragment : ""}`
        : `/lessons/${target}`);

  /** @param {Item} item */
  const dueCard = (item) => html`<li><a class="lesson-card" href=${linkOf(item)}>
    <h3>${item.title}</h3>
    <p>${item.terms?.due ? `${item.mark?.missing ? "Was due" : "Due"} ${moment(item.terms.due)}` : "No due time"}</p>
    <p>${item.mark?.handed_in ? `${item.mark.points} of ${item.out_of} so far` : "Not started"}</p>
  </a></li>`;

  /** @param {Item} item */
  const itemRow = (item) => html`<a class="button quiet course-item" href=${linkOf(item)}>
    <small>${item.kind === "room" ? "Recap" : KIND_NAMES[item.kind]}</small>${" "}
    <span>${item.kind === "room" ? `${item.title}, ${weekday(item.time)}` : item.title}</span>
    ${item.mark && html`<${Flags} mark=${item.mark} /> <b>${item.mark.points ?? "–"} of ${item.out_of}</b>`}
  </a>`;

  return html`<${Bar}>
      <span class="lesson-bar-title">${course.name}</span>
      <button type="button" class="button" onClick=${() => setLinking(true)}>Your link</button>
    <//>
    <main class="course-page">
      <h1>${course.title} <small>${course.term}</small></h1>
      <h2>What is due</h2>
      ${due.length ? html`<ul class="lesson-cards">${due.map(dueCard)}</ul>` : html`<p class="aside">Nothing is due.</p>`}
      <h2>Weeks and marks${" "}
        ${counting.length > 0 && html`<small>${total(counting.flatMap(({ mark }) => mark ?? []))} of ${total(counting.map(({ out_of }) => ({ points: out_of })))} so far</small>`}
      </h2>
      <ol class="course-week-list card">
        ${course.weeks.map((name, index) => {
          const items = course.items.filter(({ week }) => week === index + 1);
          return html`<li class="course-week">
            <header><h3><i>${index + 1}</i>${name || `Week ${index + 1}`}</h3></header>
            ${items.length ? items.map(itemRow) : html`<p class="aside">Nothing yet.</p>`}
          </li>`;
        })}
      </ol>
    </main>
    ${
      linking &&
      html`<${Dialog} title="Your link" close=${() => setLinking(false)}>
        <p>It opens your work on any device, all term. Keep it, and do not share it.</p>
        <${Address} label="Your personal link" link="/courses/${session.id}/me" secret=${session.key} />
        <p class="aside">On a shared computer, sign out when you have finished.</p>
        <button type="button" class="button" onClick=${() => session.signOut()}>Sign out</button>
      <//>`
    }`;
}
