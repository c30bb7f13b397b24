// The part of a card in which an answer is typed, and what a class has typed.
/** @import { CardProps } from "./card.js" */
/** @import { Written } from "./wire.js" */
import { html } from "../../lib/widgets/html.js";
import { isRight } from "./answers.js";
import { Words } from "./words.js";

const LABELS = { number: "Your answer, as a number", text: "Your answer", open: "Your answer" };

/** @param {{card: CardProps}} props */
export function WrittenAnswer({ card }) {
  const { question, chosen, missed = [], onChoose, size } = card;
  const { takes, right, reasons, typeset, written = [] } = question;
  const judged = Boolean(right?.length);
  const reason = right?.map((each) => reasons?.[each]).find(Boolean);
  const mark = judged && chosen ? (isRight(question, chosen) ? "right" : "wrong") : undefined;
  return html`<div class="question-written" data-takes=${takes}>
    ${missed.length > 0 && html`<p class="question-missed">✗ Not ${missed.map((each, index) => html`${index > 0 && ", "}<code>${each}</code>`)}. Try again.</p>`}
    ${
      onChoose && !judged
        ? html`<${Field} card=${card} />`
        : chosen && html`<${Row} label="Your answer" text=${chosen} mark=${mark} chosen />`
    }
    ${size && !right && html`<p class="question-hint">Type your answer on your phone.</p>`}
    ${judged && mark !== "right" && html`<${Row} label="The answer" text=${right?.join("\nor ")} mark="right" />`}
    ${reason && html`<p class="question-why"><${Words} text=${reason} typeset=${typeset} /></p>`}
    ${written.length > 0 && html`<${Commonest} written=${written} judged=${judged} answered=${question.answered} />`}
  </div>`;
}

/** @param {{card: CardProps}} props */
function Field({ card: { question, chosen, onChoose, onSubmit } }) {
  const takes = /** @type {keyof typeof LABELS} */ (question.takes);
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const sends = takes === "open" ? event.ctrlKey || event.metaKey : !event.shiftKey;
    if (event.key !== "Enter" || !sends || event.isComposing) return;
    event.preventDefault();
    onSubmit?.();
  }
  // A phone's keypad for numbers has no minus sign, and its keyboard would correct a program's output.
  const plain = takes !== "open" && {
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: false,
  };
  const rows = Math.max(takes === "open" ? 4 : 1, (chosen ?? "").split("\n").length);
  return html`<${takes === "number" ? "input" : "textarea"} class="field question-field" rows=${rows}
    aria-label=${LABELS[takes]} placeholder=${LABELS[takes]} autocomplete="off" ...${plain}
    value=${chosen ?? ""} onKeyDown=${pressed}
    onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onChoose?.(event.currentTarget.value)} />`;
}

/** @param {{label: string, text: string, mark?: string, chosen?: boolean}} props */
const Row = ({ label, text, mark, chosen = false }) =>
  html`<div class="question-option" data-mark=${mark} data-chosen=${chosen}>
    <div class="question-face">
      <span class="question-label">${label}</span>${" "}
      <span class="question-answer">${text}</span>${" "}
      ${mark && html`<span class="question-mark">${mark === "right" ? "✓ right" : "✗ wrong"}</span>`}
    </div>
  </div>`;

/** @param {{written: Written[], judged: boolean, answered?: number}} props */
function Commonest({ written, judged, answered = 0 }) {
  const others = answered - written.reduce((sum, { count }) => sum + count, 0);
  return html`<ol class="question-commonest" aria-label="The class’s answers, commonest first">
    ${written.map(
      ({
        text,
        count,
        right,
      }) => html`<li data-mark=${judged ? (right ? "right" : "wrong") : undefined}>
        <span>${judged && (right ? "✓ " : "✗ ")}${text}</span>${" "}
        <span class="question-bar"><i style=${{ "--share": count / written[0].count }} /><b>${count}</b></span>
      </li>`,
    )}
    ${others > 0 && html`<li class="question-hint">and ${others} more</li>`}
  </ol>`;
}
