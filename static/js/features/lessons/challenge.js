// An exercise in the flow of a lesson's text.
/** @import { ToRun } from "../challenges/challenge.js" */
/** @import { Grade } from "../workbench/skeleton.js" */
/** @import { BlockProps } from "./reading.js" */
/** @import { Answers, ChallengeBlock } from "./types.js" */
import { useRef, useState } from "preact/hooks";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { html } from "../../lib/widgets/html.js";
import { Challenge } from "../challenges/challenge.js";
import { Outcome } from "./asked.js";
import { PlayerFigure } from "./figure.js";

/** In the editor, what the check of its model found. @typedef {{sound: boolean, message: string, link: string}} Review */

/** @param {BlockProps<ChallengeBlock & {review?: Review}>} props */
export function ChallengeTask({ block, source, grading }) {
  const { challenge, review } = block;
  const title = challenge.title || "Exercise";
  const { tried, finished, sent, closed, solution = block.solution } = grading.standing(block);
  const [link, show] = useState("");

  const written = useRef(/** @type {Answers} */ (sent ?? tried.at(-1) ?? {}));
  const running = useAttempt(async () => show((await grading.run?.(block, written.current)) ?? ""));

  /** @param {Answers} answers */
  async function submit(answers) {
    show("");
    // To see a bug fail is the way to start looking for it, and costs no attempt.
    const untouched = challenge.holes.every(({ name, start }) => answers[name] === start);
    if (untouched) return grading.gradeStart(block);
    return /** @type {Grade} */ ((await grading.submit(block, answers)).grade);
  }

  /** @type {ToRun} */
  const toRun = (run, text) =>
    html`<button type="button" class="button" aria-pressed=${run === link}
      onClick=${() => show(run === link ? "" : run)}>${text}</button>`;

  return html`<section class="lesson-task lesson-challenge card" aria-label=${title}>
    <header class="row">
      <h2 class="question-text">${title}</h2>
      ${challenge.skill && html`<span class="tag">${challenge.skill}</span>`}
      ${challenge.points !== 1 && html`<span class="tag">${challenge.points} points</span>`}
      <${Outcome} tried=${tried} finished=${finished} />
    </header>
    ${
      review &&
      html`<p class=${review.sound ? "tone-teal" : "problem"}>
        ${review.sound ? `✓ ${review.message} Try it here as a student.` : review.message}
        ${review.link && html` ${toRun(review.link, "Open the model at this step")}`}
      </p>`
    }
    <${Challenge} key=${block.id} challenge=${challenge} draft=${sent ?? tried.at(-1)} toRun=${toRun}
      keep=${(/** @type {Answers} */ answers) => Object.assign(written, { current: answers })}
      submit=${source.fixed || closed ? undefined : submit} reveal=${solution && (async () => solution)} />
    ${source.fixed && html`<p class="aside">This file cannot check your answer. Compare it with the model.</p>`}
    ${
      grading.run &&
      html`<div class="row">
        <button type="button" class="button" aria-disabled=${running.busy} onClick=${running.start}>Run it without handing in</button>
        ${running.error && html`<p class="problem" role="alert">${running.error.message}</p>`}
      </div>`
    }
    ${link && html`<${PlayerFigure} key=${link} block=${{ link }} source=${source} />`}
  </section>`;
}
