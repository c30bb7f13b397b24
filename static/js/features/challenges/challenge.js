// One challenge: its program, the fields to fill in, and what the checker makes of them.
/** @import { ComponentChildren } from "preact" */
/** @import { Grade, Miss, Posed } from "../workbench/skeleton.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ROOT } from "../../lib/links.js";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { useLoaded } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Counterexample } from "../workbench/check/counterexample.js";
import { Skeleton } from "../workbench/skeleton.js";

/** @typedef {Posed & {name: string, title: string, skill: string, brief: string, hint: string, points: number}} PosedChallenge */
/** @typedef {{answers: Record<string, string>, link: string, moral: string}} Solution */
/** @typedef {(link: string, text: string) => ComponentChildren} ToRun A button that opens a run. */

/**
 * @param {object} props
 * @param {PosedChallenge} props.challenge
 * @param {(answers: Record<string, string>) => Promise<Grade>} [props.submit] Rejects with a
 *   `Refused`. Without it, answers can only be compared with the model.
 * @param {() => Promise<Solution>} [props.reveal] Without it, no model answer is offered.
 * @param {boolean} [props.revealed] Whether the model answer shows without being asked for.
 * @param {Record<string, string>} [props.draft] What the fields hold to begin with.
 * @param {(answers: Record<string, string>) => void} [props.keep] Told of every keystroke.
 * @param {ToRun} [props.toRun]
 * @param {ComponentChildren} [props.children] Shown once it is solved.
 */
export function Challenge(props) {
  const { challenge, submit, reveal, draft, keep, toRun = inNewTab, children } = props;
  const starts = Object.fromEntries(challenge.holes.map(({ name, start }) => [name, start]));
  const [answers, setAnswers] = useState({ ...starts, ...draft });
  const [hinted, setHinted] = useState(false);
  const [toggled, setRevealed] = useState(/** @type {boolean | null} */ (null));
  const revealed = toggled ?? props.revealed ?? false;
  const attempt = useAttempt(/** @type {NonNullable<typeof submit>} */ (submit));
  const { busy, error: refusal = null } = attempt;
  // A verdict is on the answers that were sent. "Solved" must not stand beside any others.
  const [sent, setSent] = useState(answers);
  const changed = Object.keys(answers).some((hole) => answers[hole] !== sent[hole]);
  const grade = changed && attempt.value?.passed ? undefined : attempt.value;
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

  function check() {
    if (!submit) return setRevealed(true);
    if (!busy) setSent(answers);
    attempt.start(answers);
  }

  return html`<div class="challenge">
    <div class="challenge-task">
      ${challenge.brief && html`<p>${challenge.brief}</p>`}
      <${Skeleton}
        posed=${challenge}
        answers=${answers}
        open=${Object.keys(starts)}
        refusal=${refusal}
        write=${write}
        submit=${check}
      >
        ${submit && html`<button class="button primary" aria-disabled=${busy}>Check</button>`}
        ${challenge.hint && html`<button type="button" class="button" aria-pressed=${hinted} onClick=${() => setHinted(!hinted)}>Hint</button>`}
        ${reveal && html`<button type="button" class="button" aria-pressed=${revealed} onClick=${() => setRevealed(!revealed)}>Model answer</button>`}
        ${busy && html`<progress aria-label="Checking" />`}
      <//>
    </div>
    <div class="challenge-outcome" ref=${outcome} aria-live="polite">
      ${hinted && html`<p class="caution">${challenge.hint}</p>`}
      ${reveal && revealed && html`<${Model} challenge=${challenge} reveal=${reveal} toRun=${toRun} />`}
      ${submit && !(hinted || revealed || grade || busy) && html`<p class="awaited">Any answer that works will pass. If yours does not, a smallest counterexample appears here.</p>`}
      ${grade && html`<${Verdict} grade=${grade} toRun=${toRun}>${children}<//>`}
    </div>
  </div>`;
}

/** So that the answer stays where it is. @type {ToRun} */
const inNewTab = (link, text) =>
  html`<a class="button" href=${ROOT + link} target="_blank" rel="noopener">${text}</a>`;

/** @param {{grade: Grade, toRun: ToRun, children: ComponentChildren}} props */
function Verdict({ grade: { passed, message, link, failure, miss }, toRun, children }) {
  if (failure) {
    return html`<${Counterexample} failure=${failure} title=${miss?.way}
      detail=${miss && miss.expected !== null && html`<${Difference} miss=${miss} />`}>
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

/** @param {{miss: Miss}} props */
const Difference = ({ miss: { expected, actual } }) =>
  html`<dl class="difference">
    <div><dt>Expected</dt><dd><pre tabindex="0">${expected || html`<i>nothing</i>`}</pre></dd></div>
    <div><dt>Yours</dt><dd><pre tabindex="0">${actual || html`<i>nothing</i>`}</pre></dd></div>
  </dl>`;

/** @param {{challenge: PosedChallenge, reveal: () => Promise<Solution>, toRun: ToRun}} props */
function Model({ challenge, reveal, toRun }) {
  const { value, error } = useLoaded(reveal, challenge.name);
  if (!value) return error ? html`<p class="problem">${error.message}</p>` : html`<progress />`;
  return html`<div class="solved tint-violet">
    <h3>A model answer</h3>
    ${challenge.holes
      .filter(({ name, start }) => value.answers[name] !== start)
      .map(({ name, label, long }) =>
        long
          ? html`<pre tabindex="0" aria-label=${label}>${value.answers[name]}</pre>`
          : html`<p>${challenge.holes.length > 1 || name !== "1" ? `${label}: ` : ""}<code>${value.answers[name]}</code></p>`,
      )}
    ${value.moral && html`<p>${value.moral}</p>`}
    <div class="row">${toRun(value.link, "Step through it")}</div>
  </div>`;
}
