// An exercise in the flow of a lesson's text.
/** @import { ToRun } from "../challenges/challenge.js" */
/** @import { Grade } from "../workbench/skeleton.js" */
/** @import { BlockProps } from "./reading.js" */
/** @import { Answers, ChallengeBlock } from "./types.js" */
import { useRef, useState } from "preact/hooks";
import { recall, remember } from "../../lib/storage.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { html } from "../../lib/widgets/html.js";
import { Challenge } from "../challenges/challenge.js";
import { Outcome } from "./asked.js";
import { PlayerFigure } from "./figure.js";

/** @param {BlockProps<ChallengeBlock>} props */
export function ChallengeTask({ block, source, grading }) {
  const { challenge, review } = block;
  const title = challenge.title || "Exercise";
  const { tried, finished, sent, closed, solution = block.solution } = grading.standing(block);
  const [link, show] = useState("");

  const kept = grading.drafts && `answers.${grading.drafts}.${block.id || block.line}`;
  const draft = (kept && JSON.parse(recall(kept) ?? "null")) || (sent ?? tried.at(-1));
  const written = useRef(/** @type {Answers} */ (draft ?? {}));
  const running = useAttempt(async () => show((await grading.run?.(block, written.current)) ?? ""));

  /** @param {Answers} answers */
  async function submit(answers) {
    show("");
    // To see a bug fail is the way to start looking for it, and costs no attempt.
    const untouched = challenge.holes.every(({ name, start }) => answers[name] === start);
    if (untouched) return grading.gradeStart(block);
    const { grade } = await grading.submit(block, answers);
    if (kept && JSON.stringify(written.current) === JSON.stringify(answers)) remember(kept, null);
    return /** @type {Grade} */ (grade);
  }

  /** @param {Answers} answers */
  function keep(answers) {
    written.current = answers;
    if (kept) remember(kept, JSON.stringify(answers));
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
    <${Challenge} key=${review ? block.solution?.link : block.id} challenge=${challenge} draft=${draft} toRun=${toRun}
      keep=${keep}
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
