// Results by student and by question.
/** @import { Outcome, Results, StudentResult, TaskResult } from "./wire.js" */

import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { Words } from "../questions/words.js";

/** @type {Record<Outcome, [mark: string, tone: string]>} */
const MARKS = {
  "right first time": ["✓", "teal"],
  finished: ["↻", "amber"],
  answered: ["✎", "blue"],
  tried: ["✗", "berry"],
  "": ["·", "ink"],
};

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Outcome} outcome */
const mark = (outcome) =>
  html`<span class="results-mark tint-${MARKS[outcome][1]}" role="img" aria-label=${outcome || "not tried"}>${MARKS[outcome][0]}</span>`;

/** @param {{results: Results, remove: (students: StudentResult[]) => void}} props */
export function ByStudent({ results: { students, tasks }, remove }) {
  /** @param {StudentResult} student */
  function row(student) {
    const { sheet, name, start, finished, first_time, outcomes, latest } = student;
    return html`<tr key=${sheet}>
      <th scope="row"><bdi>${name}</bdi> ${start > 1 && html`<span class="tag">start ${start}</span>`}</th>
      <td>${finished} of ${tasks.length}</td>
      <td>${first_time}</td>
      ${outcomes.map((outcome) => html`<td class="results-cell">${mark(outcome)}</td>`)}
      <td>${WHEN.format(latest * 1000)}</td>
      <td><button type="button" class="chip" aria-label="Remove ${name}" onClick=${() => remove([student])}>Remove</button></td>
    </tr>`;
  }
  return html`<p class="row aside">
      <span>${mark("right first time")} right first time</span>
      <span>${mark("finished")} finished after a mistake</span>
      <span>${mark("tried")} tried, and not finished</span>
      ${tasks.some(({ open }) => open) && html`<span>${mark("answered")} answered an open question</span>`}
    </p>
    <div class="results-table card" role="region" aria-label="Results by student" tabindex="0">
      <table>
        <thead><tr>
          <th scope="col">Name</th><th scope="col">Finished</th><th scope="col">First time</th>
          ${tasks.map(({ text }, index) => html`<th scope="col" class="results-cell" title=${text}>${index + 1}</th>`)}
          <th scope="col">Last active</th>
          <td />
        </tr></thead>
        <tbody>${students.map(row)}</tbody>
      </table>
    </div>`;
}

/** @param {{results: Results}} props */
export const ByQuestion = ({ results: { students, tasks } }) =>
  html`<ol class="results-tasks">
    ${tasks.map((task, index) => (task.open ? html`<${OpenTask} task=${task} index=${index} students=${students} />` : html`<${Task} task=${task} number=${index + 1} students=${students.length} />`))}
  </ol>`;

/** @param {string} link */
const toStep = (link) => link && html`<a href=${ROOT + link} target="_blank">Open the step</a>`;

/** @param {{task: TaskResult, index: number, students: StudentResult[]}} props */
const OpenTask = ({ task, index, students }) =>
  html`<li class="card">
    <p class="note">${task.slide}</p>
    <h2>${index + 1}. <${Words} text=${task.text} typeset=${task.typeset} /></h2>
    <p class="aside">${task.tried} of ${students.length} answered. It is not marked.</p>
    <ol class="results-mistakes results-written" aria-label="Answers" tabindex="0">
      ${students.map(
        ({ name, written }) =>
          written[index] &&
          html`<li><div><p class="note"><bdi>${name}</bdi></p>${written[index]}</div></li>`,
      )}
    </ol>
  </li>`;

/** @param {{task: TaskResult, number: number, students: number}} props */
function Task({ task, number, students }) {
  const { text, slide, right, link, tried, finished, first_time, mistakes, typeset } = task;
  const words = (/** @type {string} */ each) => html`<${Words} text=${each} typeset=${typeset} />`;
  /** Options that were picked together come joined by dots. @param {string} answer */
  const several = (answer) =>
    answer in typeset ? words(answer) : answer.split(/( · )/).map(words);
  /** @type {[number, Outcome][]} */
  const shares = [
    [first_time, "right first time"],
    [finished - first_time, "finished"],
    [tried - finished, "tried"],
    [students - tried, ""],
  ];
  return html`<li class="card">
    <p class="note">${slide}</p>
    <h2>${number}. ${words(text)}</h2>
    <div class="results-bar" aria-hidden="true">
      ${shares.map(
        ([count, outcome]) =>
          count > 0 &&
          html`<i class="tint-${MARKS[outcome][1]}" style=${{ flex: count }}>${MARKS[outcome][0]} ${count}</i>`,
      )}
    </div>
    <p class="aside">${tried} of ${students} tried it, ${finished} finished, and ${first_time} had it right first time.</p>
    ${right.length > 0 && html`<p class="results-right"><b class="tone-teal">✓ ${right.map((each, index) => html`${index > 0 && ", or "}${several(each)}`)}</b> ${toStep(link)}</p>`}
    ${
      mistakes.length > 0 &&
      html`<ol class="results-mistakes" aria-label="Wrong answers, commonest first">
        ${mistakes.map(
          (mistake) => html`<li>
            <span class="tag tint-berry">✗ ${mistake.students}</span>${" "}
            ${
              mistake.way
                ? html`<div><b>${mistake.way}${mistake.inputs && `, with ${mistake.inputs}`}</b>
                    <pre tabindex="0">${mistake.text}</pre><p class="aside">${mistake.reason}</p></div>`
                : html`<div><b>${several(mistake.text)}</b><p class="aside">${words(mistake.reason)}</p></div>`
            }
            ${toStep(mistake.link)}
          </li>`,
        )}
      </ol>`
    }
  </li>`;
}
