// One challenge: its program, the fields to fill in, and what the checker makes of them.
/** @import { ComponentChildren } from "preact" */
/** @import { Grade, Posed } from "../workbench/skeleton.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { ROOT } from "../site/links.js";
import { useLoaded } from "../widgets/hooks.js";
import { useAttempt } from "../workbench/attempt.js";
import { Counterexample } from "../workbench/check/counterexample.js";
import { Skeleton } from "../workbench/skeleton.js";

/** @typedef {Posed & {name: string, title: string, skill: string, brief: string, hint: string}} PosedChallenge */
/** @typedef {{answers: Record<string, string>, link: string, moral: string}} Solution */

/**
 * @param {object} props
 * @param {PosedChallenge} props.challenge
 * @param {(answers: Record<string, string>) => Promise<Grade>} props.submit Rejects with a `Refused`.
 * @param {() => Promise<Solution>} [props.reveal] Without it, no model answer is offered.
 * @param {Record<string, string>} [props.draft] What the fields hold to begin with.
 * @param {(answers: Record<string, string>) => void} [props.keep] Told of every keystroke.
 * @param {ComponentChildren} [props.children] Shown once it is solved.
 */
export function Challenge({ challenge, submit, reveal, draft, keep, children }) {
  const starts = Object.fromEntries(challenge.holes.map(({ name, start }) => [name, start]));
  const [answers, setAnswers] = useState({ ...starts, ...draft });
  const [hinted, setHinted] = useState(false);
  const [revealed, setRevealed] = useState(false);
  const { busy, grade, refusal = null, attempt } = useAttempt(submit);
  const outcome = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (grade || hinted || revealed)
      outcome.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [grade, hinted, revealed]);

  /** @type {(hole: string, text: string) => void} */
  function write(hole, text) {
    setAnswers({ ...answers, [hole]: text });
    keep?.({ ...answers, [hole]: text });
  }

  return html`<div class="challenge">
    <div class="challenge-task">
      <p>${challenge.brief}</p>
      <${Skeleton}
        posed=${challenge}
        answers=${answers}
        open=${Object.keys(starts)}
        refusal=${refusal}
        write=${write}
        submit=${() => attempt(answers)}
      >
        <button class="button primary" aria-disabled=${busy}>Check</button>
        <button type="button" class="button" aria-pressed=${hinted} onClick=${() => setHinted(!hinted)}>Hint</button>
        ${reveal && html`<button type="button" class="button" aria-pressed=${revealed} onClick=${() => setRevealed(!revealed)}>Model answer</button>`}
        ${busy && html`<progress aria-label="Checking" />`}
      <//>
    </div>
    <div class="challenge-outcome" ref=${outcome} aria-live="polite">
      ${hinted && html`<p class="caution">${challenge.hint}</p>`}
      ${reveal && revealed && html`<${Model} challenge=${challenge} reveal=${reveal} />`}
      ${grade && html`<${Verdict} grade=${grade}>${children}<//>`}
    </div>
  </div>`;
}

/** In a tab of its own, so that the answer stays where it is. @type {(link: string, text: string) => ComponentChildren} */
const toRun = (link, text) =>
  html`<a class="button" href=${ROOT + link} target="_blank" rel="noopener">${text}</a>`;

/** @param {{grade: Grade, children: ComponentChildren}} props */
function Verdict({ grade: { passed, message, link, failure }, children }) {
  if (failure) {
    return html`<${Counterexample} failure=${failure}>
      ${failure.link && toRun(failure.link, "Open the run at this step")}
    <//>`;
  }
  if (!passed) return html`<p class="problem">${message}</p>`;
  return html`<div class="solved tint-teal">
    <h3>✓ Solved</h3>
    <p>${message}</p>
    <div class="row">${toRun(link, "Step through your answer")}${children}</div>
  </div>`;
}

/** @param {{challenge: PosedChallenge, reveal: () => Promise<Solution>}} props */
function Model({ challenge, reveal }) {
  const { value, error } = useLoaded(reveal, challenge.name);
  if (!value) return error ? html`<p class="problem">${error.message}</p>` : html`<progress />`;
  return html`<div class="solved tint-violet">
    <h3>A model answer</h3>
    ${challenge.holes
      .filter(({ name, start }) => value.answers[name] !== start)
      .map(({ name, label }) => html`<p>${label}: <code>${value.answers[name]}</code></p>`)}
    <p>${value.moral}</p>
    <div class="row">${toRun(value.link, "Step through it")}</div>
  </div>`;
}
