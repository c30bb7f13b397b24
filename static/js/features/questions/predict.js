// Predict mode: the question that is due, the reason after each answer, and the score.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { FeatureProps } from "../../player/actions.js" */
/** @import { Quiz, Turn } from "./quiz.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { parametersOf } from "../../lib/links.js";
import { useStore } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { Icon } from "../../lib/widgets/icon.js";
import { commandsOf } from "../../player/core/commands.js";
import { QuestionCard } from "./card.js";
import { quizOf } from "./quiz.js";

/** @param {FeatureProps} props */
export function Predict({ controller, close }) {
  const quiz = quizOf(controller);
  const { turn, kinds, problem, right, answered, nudges } = useStore(quiz);
  const { frame, display } = useStore(controller);
  useLayoutEffect(() => quiz.start(), [quiz]);

  // A new question takes the focus, so that it is read out and its letters answer it. After an answer
  // the focus goes to the button that goes on. It is never taken from a field or a slider.
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const here = turn?.question.step === frame.step;
  useLayoutEffect(() => {
    if (!here || document.activeElement?.matches("input, select, textarea, dialog *")) return;
    const target = root.current?.querySelector(turn?.open ? "h2" : ".predict-onward button");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }, [here, turn?.question.link, turn?.open, nudges]);

  /** @param {{currentTarget: HTMLSelectElement}} event */
  const pick = ({ currentTarget }) => controller.display({ predict: currentTarget.value });

  return html`<section class="predict" aria-label="Predict" ref=${root}>
    <header>
      <select class="field" aria-label="Questions" value=${display.predict} onChange=${pick}>
        <option value="1">All kinds of question</option>
        ${Object.entries(kinds).map(
          ([name, title]) => name !== "choice" && html`<option value=${name}>${title}</option>`,
        )}
      </select>
      <output class="tag" aria-label="Score">${right} of ${answered} right</output>
      <button type="button" class="button quiet" aria-label="Stop predicting" onClick=${close}>
        <${Icon} name="close" />
      </button>
    </header>
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    ${turn && html`<${Card} turn=${turn} quiz=${quiz} />`}
    ${!turn && !frame.end && html`<p class="predict-note">Step forward, and a question will come.</p>`}
    ${frame.end && html`<p class="predict-note">${ending(frame.end.reason, right, answered)}</p>`}
    <${Onward} turn=${turn} quiz=${quiz} controller=${controller} />
  </section>`;
}

/** @param {{turn: Turn, quiz: Quiz}} props */
function Card({ turn: { question, open, chosen }, quiz }) {
  const shown = open ? { ...question, right: null, reasons: null } : question;
  return html`<${QuestionCard} question=${shown} chosen=${chosen} onChoose=${quiz.answer} />`;
}

/**
 * One button serves for giving up and for going on, so that the focus is never dropped.
 * @param {{turn: Turn | null, quiz: Quiz, controller: Controller}} props
 */
function Onward({ turn, quiz, controller }) {
  const commands = commandsOf(controller);
  const { frame } = controller.state;
  const [next] = controller.ahead;
  const played = turn && !turn.open && parametersOf(turn.question.played).step;
  const far = played && next && BigInt(played) > BigInt(next.step);
  const [text, act] = turn?.open
    ? ["Show the answer", () => quiz.answer(null)]
    : frame.end
      ? ["Back to the start", commands.start]
      : ["Run the step", commands.forward];
  return html`<div class="predict-onward">
    <button type="button" class="button ${turn?.open ? "" : "primary"}" onClick=${act}>${text}</button>
    ${
      far &&
      html`<button type="button" class="button" onClick=${() => commands.goTo({ step: played })}>
        Run to the answer
      </button>`
    }
  </div>`;
}

/**
 * @param {string} reason
 * @param {number} right
 * @param {number} answered
 */
function ending(reason, right, answered) {
  if (reason === "waiting") return "Make your move, and the questions go on.";
  const score = answered ? ` You predicted ${right} of ${answered}.` : "";
  return `The run is over.${score} Change the input for new questions.`;
}
