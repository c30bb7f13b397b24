// Homework for marks, as a student sees it.
/** @import { Lesson, Task } from "../lessons/types.js" */
/** @import { Sheet, Shown } from "./sheet.js" */
import { ROOT } from "../../lib/links.js";
import { counted } from "../../lib/numbers.js";
import { Bar } from "../../lib/widgets/bars.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { socketSource } from "../../player/core/source.js";
import { Reading } from "../lessons/reading.js";
import { Closed, Flags, Problem } from "./parts.js";
import { moment, now } from "./times.js";

/** @param {{sheet: Sheet, course: string, lesson: Lesson}} props */
export function Assignment({ sheet, course, lesson }) {
  const { shown, failure } = useStore(sheet);
  if (!shown) return html`<${Closed} title=${lesson.title} error=${failure} />`;
  return html`<${Bar}>
      <a class="lesson-bar-title" href="${ROOT}/courses/${course}/me">${shown.name}: your course</a>
      <p class="lesson-score">
        <progress max=${shown.out_of} value=${shown.mark.points ?? 0} aria-label="Points" />
        <span><b>${shown.mark.points ?? 0} of ${shown.out_of}</b> points</span>
        <${Flags} mark=${shown.mark} />
      </p>
    <//>
    <main>
      <div class="course-terms">
        <p class=${shown.closed ? "caution" : "aside"}>${termsInWords(shown)}</p>
        ${shown.note && html`<p class="caution">From your teacher: ${shown.note}</p>`}
        <${Problem} error=${failure} />
      </div>
      <${Reading} lesson=${lesson} source=${socketSource} grading=${sheet} Foot=${TaskFoot} whole=${Boolean(shown.closed)}>
        <p class="lesson-ending card">Each answer is handed in when you check it, so there is nothing more to send.</p>
      <//>
    </main>`;
}

/** @param {Shown} shown */
function termsInWords({ due, release, late, closed }) {
  if (closed) return closed;
  const when =
    due &&
    `${due > now() ? "Due" : "It was due"} ${moment(due)}. Late work is ${late === "flag" ? "taken, and flagged" : "refused"}.`;
  const answers = release && `Answers are released ${moment(release)}.`;
  return [when, "Your best attempt at each task counts.", answers].filter(Boolean).join(" ");
}

/** @param {{block: Task, grading: Sheet}} props */
function TaskFoot({ block, grading }) {
  const { points, left, place, state, finished, closed, error } = grading.standing(block);
  const open = block.type === "asked" && block.question.takes === "open";
  const outcome = place
    ? `Handed in. It is number ${place} in the queue, and is graded even if you leave.`
    : state === "unread"
      ? `Your last answer did not count. ${error?.message}`
      : state && !finished && "✗ Your last attempt was not right.";
  const attempts =
    left === null || finished || (closed && left)
      ? ""
      : left
        ? `${counted(left, "attempts")} left`
        : "No attempts left";
  return html`<p class="course-task-foot" role="status">
    ${finished && !open ? html`<b class="tone-teal">✓ ${counted(points, "points")} earned</b>` : (points > 0 || !open) && html`<b>${counted(points, "points")}</b>`}
    ${attempts && html`<span>${attempts}</span>`}
    ${outcome && html`<span class=${place ? "tone-blue" : "tone-berry"}>${outcome}</span>`}
  </p>`;
}
