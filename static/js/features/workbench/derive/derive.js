// A guided derivation: first the invariant's picture is explored, and then the program is written.
/** @import { FeatureProps } from "../../../player/actions.js" */
/** @import { Row } from "../../../wire.js" */
/** @import { Grade, Posed } from "../skeleton.js" */
/** @import { SketchData } from "./sketch.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../lib/api.js";
import { amend } from "../../../lib/links.js";
import { recall, remember } from "../../../lib/storage.js";
import { useAttempt } from "../../../lib/widgets/attempt.js";
import { useLoaded } from "../../../lib/widgets/hooks.js";
import { html } from "../../../lib/widgets/html.js";
import { commandsOf } from "../../../player/core/commands.js";
import { Counterexample } from "../check/counterexample.js";
import { Rows } from "../check/rows.js";
import { Skeleton } from "../skeleton.js";
import { Sketch } from "./sketch.js";

/** @typedef {Posed & {sketch: SketchData, leads: {hole: string, task: string, hint: string, model: string, unmet: string[]}[]}} Guide */
/** @typedef {{stage: number, answers: Record<string, string>, link?: string, passed?: Pick<Grade, "proved" | "rows">}} Progress */
/** @typedef {{guide: Guide, progress: Progress, advance: (progress: Progress) => void}} StageProps */

/** @param {FeatureProps} props */
export function Derive({ controller }) {
  const { name } = controller.state.run.exhibit;
  const path = `/api/derivations/${name}`;
  /** @type {{value?: Guide, error?: Error}} */
  const { value: guide, error } = useLoaded(() => ask(path), path);
  const [progress, setProgress] = useState(
    /** @type {Progress} */ (JSON.parse(recall(`derived.${name}`) ?? '{"stage":0,"answers":{}}')),
  );
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @type {HTMLElement | null | undefined} */
    const first = root.current?.querySelector("input, textarea, .primary");
    first?.focus();
  }, [guide, progress.stage]);
  if (error) return html`<p class="problem" role="alert">${error.message}</p>`;
  if (!guide) return html`<progress aria-label="Loading" />`;

  /** @param {Progress} next */
  function advance(next) {
    remember(`derived.${name}`, JSON.stringify(next));
    setProgress(next);
  }

  const { stage } = progress;
  const stages = guide.sketch.goals.length + guide.leads.length;
  const props = { guide, progress, advance };
  const run = () => commandsOf(controller).visit(amend(progress.link ?? "", { derive: "" }));
  return html`<div class="derive" ref=${root}>
    <div class="row">
      <span class="aside">${stage < stages ? `Part ${stage + 1} of ${stages}` : "Finished"}</span>
      <progress aria-label="Parts done" max=${stages} value=${stage} />
      ${
        stage > 0 &&
        html`<button type="button" class="button quiet" onClick=${() => advance({ ...progress, stage: stage - 1, passed: undefined })}>Back</button>
          <button type="button" class="button quiet" onClick=${() => advance({ stage: 0, answers: {} })}>Start again</button>`
      }
    </div>
    ${
      stage < guide.sketch.goals.length
        ? html`<${Exploring} ...${props} />`
        : html`<${Writing} key=${stage} ...${props} path=${path} run=${run} />`
    }
  </div>`;
}

/** @param {StageProps} props */
function Exploring({ guide: { sketch }, progress, advance }) {
  const [at, move] = useState(sketch.start);
  const { task, formula, moral } = sketch.goals[progress.stage];
  const next = () => advance({ ...progress, stage: progress.stage + 1 });
  return html`<h3>${task}</h3>
    <${Sketch} sketch=${sketch} at=${at} move=${move} />
    <div class="derive-moral" aria-live="polite">
      ${
        sketch.places[String(at)].reached[progress.stage]
          ? html`<div class="solved tint-teal">
              <p>✓ ${moral}</p>
              <div class="row"><code>${formula}</code><button type="button" class="button primary" onClick=${next}>Next</button></div>
            </div>`
          : html`<p class="aside">Drag ${sketch.boundaries.join(" and ")}, or move them with the arrow keys.</p>`
      }
    </div>`;
}

/** @param {StageProps & {path: string, run: () => void}} props */
function Writing({ guide, progress, advance, path, run }) {
  const turn = progress.stage - guide.sketch.goals.length;
  const lead = guide.leads.at(turn);
  const [hinted, setHinted] = useState(false);
  /** @type {(answers: Record<string, string>) => Promise<Grade>} */
  const send = (answers) => ask(path, { json: { answers } });
  const { busy, value: grade, error: refusal = null, start: attempt } = useAttempt(send);
  const given = Object.fromEntries(
    guide.leads.slice(0, turn + 1).map(({ hole }) => [hole, progress.answers[hole] ?? ""]),
  );
  const outcome = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (grade || hinted) outcome.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [grade, hinted]);

  /** @type {(hole: string, text: string) => void} */
  const write = (hole, text) =>
    advance({ ...progress, answers: { ...progress.answers, [hole]: text } });

  async function submit() {
    const graded = await attempt(given);
    if (!graded?.passed) return;
    const answers = { ...progress.answers, ...graded.answers };
    advance({
      stage: progress.stage + 1,
      answers,
      link: graded.link,
      passed: { proved: graded.proved, rows: graded.rows },
    });
  }

  const passed = turn > 0 && !grade && !busy && !refusal && progress.passed;
  const shown = grade ?? passed;
  return html`<h3 aria-live="polite">${lead?.task ?? "You have derived the program from its invariant."}</h3>
    <div class="challenge">
      <${Skeleton} posed=${without(guide, lead?.unmet ?? [])} answers=${given} open=${lead ? [lead.hole] : []} refusal=${refusal} write=${write} submit=${submit}>
        ${
          lead
            ? html`<button class="button primary" aria-disabled=${busy}>Check</button>
                <button type="button" class="button" aria-pressed=${hinted} onClick=${() => setHinted(!hinted)}>Hint</button>
                <button type="button" class="button" onClick=${() => write(lead.hole, lead.model)}>Show me</button>
                ${busy && html`<progress aria-label="Checking" />`}`
            : html`<button type="button" class="button primary" onClick=${run}>Run your program</button>`
        }
      <//>
      <div class="challenge-outcome" ref=${outcome} aria-live="polite">
        ${hinted && html`<p class="caution">${lead?.hint}</p>`}
        ${grade?.failure && html`<${Counterexample} failure=${grade.failure} />`}
        ${grade && !grade.passed && !grade.failure && html`<p class="problem">${grade.message}</p>`}
        ${passed && html`<p class="solved tint-teal">✓ ${praise(passed.proved, lead ? "your last answer" : "your program")}</p>`}
        ${shown && html`<${Proof} key=${shown} rows=${shown.rows} />`}
      </div>
    </div>`;
}

/** @type {(proved: boolean, what: string) => string} */
const praise = (proved, what) =>
  proved
    ? `The checker proved ${what} for every input.`
    : `The checker found no counterexample to ${what}, though it found no proof.`;

/** @param {{rows: Row[]}} props */
function Proof({ rows }) {
  const first = rows.find(({ strength }) => strength !== "proved") ?? rows[0];
  const [open, pick] = useState(/** @type {Row | null} */ (first));
  return rows.length > 0 && html`<${Rows} rows=${rows} open=${open} pick=${pick} tried=${0} />`;
}

/**
 * The program as a student sees it before meeting some of its variables.
 * @param {Posed} posed
 * @param {string[]} unmet
 */
function without({ lines, holes }, unmet) {
  const mentions = (/** @type {string} */ text) =>
    text.split(/\W/).some((word) => unmet.includes(word));
  return {
    lines: lines.filter((parts) => !parts.some(mentions)),
    holes: holes.map((hole) => (mentions(hole.label) ? { ...hole, label: "A step" } : hole)),
  };
}
