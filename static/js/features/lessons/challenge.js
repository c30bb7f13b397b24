// A challenge in a lesson: in the flow of its text, or on a slide.
/** @import { ToRun } from "../challenges/challenge.js" */
/** @import { Grade } from "../workbench/skeleton.js" */
/** @import { BlockProps } from "./reading.js" */
/** @import { Answers, ChallengeBlock } from "./types.js" */
import { useState } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";
import { Challenge } from "../challenges/challenge.js";
import { Outcome } from "./asked.js";
import { PlayerFigure } from "./figure.js";
import { check } from "./grading.js";

/** @param {BlockProps<ChallengeBlock>} props */
export function ChallengeTask({ block, source, grading }) {
  const { challenge } = block;
  const { tried, finished, solution = block.solution } = grading.standing(block);
  const [link, show] = useState("");

  /** @param {Answers} answers */
  async function submit(answers) {
    show("");
    // To see a bug fail is the way to start looking for it, and costs no attempt.
    const untouched = challenge.holes.every(({ name, start }) => answers[name] === start);
    if (untouched) return check(block, answers);
    return /** @type {Grade} */ ((await grading.submit(block, answers)).grade);
  }

  /** @type {ToRun} */
  const toRun = (run, text) =>
    html`<button type="button" class="button" aria-pressed=${run === link}
      onClick=${() => show(run === link ? "" : run)}>${text}</button>`;

  return html`<section class="lesson-task lesson-challenge card" aria-label=${challenge.title}>
    <header class="row">
      <h2 class="question-text">${challenge.title}</h2>
      <span class="tag">${challenge.skill}</span>
      <${Outcome} tried=${tried} finished=${finished} />
    </header>
    <${Challenge} challenge=${challenge} draft=${tried.at(-1)} toRun=${toRun}
      submit=${source.fixed ? undefined : submit} reveal=${solution && (async () => solution)} />
    ${source.fixed && html`<p class="aside">This file cannot check your answer. Compare it with the model.</p>`}
    ${link && html`<${PlayerFigure} key=${link} block=${{ link }} source=${source} />`}
  </section>`;
}

/** Everyone tries it on their own device, and the next click answers it. @param {{block: ChallengeBlock}} props */
export function ChallengeSlide({ block }) {
  const { challenge, solution } = block;
  return html`<section class="slide-challenge" aria-label=${challenge.title}
    style=${{ "--lines": challenge.lines.length }}>
    <${Challenge} key=${block.id} challenge=${challenge} revealed=${Boolean(solution)}
      submit=${(/** @type {Answers} */ answers) => check(block, answers)}
      reveal=${solution && (async () => solution)} />
  </section>`;
}
