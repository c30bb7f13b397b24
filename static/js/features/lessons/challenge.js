// A challenge in a lesson: in the flow of its text, or on a slide.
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
import { check } from "./grading.js";

/** @param {BlockProps<ChallengeBlock>} props */
export function ChallengeTask({ block, source, grading }) {
  const { challenge } = block;
  const { tried, finished, sent, closed, solution = block.solution } = grading.standing(block);
  const [link, show] = useState("");

  const written = useRef(/** @type {Answers} */ (sent ?? tried.at(-1) ?? {}));
  const running = useAttempt(async () => show((await grading.run?.(block, written.current)) ?? ""));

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
    <${Challenge} challenge=${challenge} draft=${sent ?? tried.at(-1)} toRun=${toRun}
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
