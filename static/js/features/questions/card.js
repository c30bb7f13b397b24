// A question and its options, open or revealed. It keeps no state, and talks to no server.
/** @import { ComponentChildren } from "preact" */
/** @import { Shown } from "./types.js" */
import { useId } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";
import { isRight, isWritten, pickedIn } from "./answers.js";
import { Words } from "./words.js";
import { WrittenAnswer } from "./written.js";

/**
 * @typedef {object} CardProps
 * @property {Shown} question
 * @property {string | null} [chosen] An option's id, several as "a,c", or what is typed.
 * @property {string | null} [first] What the viewer chose in the round before.
 * @property {(id: string) => void} [onChoose] Without it, the card is only for reading.
 * @property {() => void} [onSubmit] For Enter in a field.
 * @property {string[]} [missed] Answers shown as wrong while the right one is still hidden.
 * @property {Record<string, number> | null} [tally] Votes by option id.
 * @property {Record<string, number> | null} [earlier] The tally of the round before.
 * @property {"large"} [size] For a projector.
 * @property {ComponentChildren} [picture] Stands between the question and its options.
 * @property {ComponentChildren} [children] Stands below the options.
 */

/** @param {number} index */
export const letterOf = (index) => String.fromCharCode(65 + index);

/** How an answer is spoken of: by its letters, or as it was typed. @param {Shown} question @param {string | null} answer */
export function lettersIn(question, answer) {
  if (isWritten(question)) return `“${answer}”`;
  const ids = question.options.map(({ id }) => id);
  return pickedIn(question, answer)
    .map((id) => letterOf(ids.indexOf(id)))
    .join(" + ");
}

/** @param {CardProps} props */
export function QuestionCard(props) {
  const { question, tally, size, picture, children } = props;
  const heading = useId();
  const explained = explanations(props);
  /** @param {KeyboardEvent} event */
  function chooseByLetter(event) {
    const option = question.options.find((_, i) => letterOf(i) === event.key.toUpperCase());
    const typing = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (!option || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isOpen(props, option.id)) return;
    event.stopPropagation();
    choose(props, option.id);
  }
  return html`<section class="question" aria-labelledby=${heading} data-size=${size}
    onKeyDown=${chooseByLetter}>
    <h2 class="question-text" id=${heading} tabindex="-1"><${Words} text=${question.text} typeset=${question.typeset} /></h2>
    ${picture}
    ${
      isWritten(question)
        ? html`<${WrittenAnswer} card=${props} />`
        : html`${question.takes === "all" && html`<${SelectAll} card=${props} />`}
            <ol class="question-options" data-code=${Boolean(question.code)} data-takes=${question.takes}
              data-rows=${Boolean(tally) || explained.size > 0}>
              ${question.options.map(
                ({ id }, index) =>
                  html`<${Option} key=${id} card=${props} index=${index} reason=${explained.get(id)} />`,
              )}
            </ol>`
    }
    <p class="question-verdict" role="status">${verdict(props)}</p>
    ${children}
  </section>`;
}

/** The line above options of which several may be right. @param {{card: CardProps}} props */
function SelectAll({ card: { question, chosen, missed = [], tally } }) {
  const { right, correct, answered } = question;
  const own =
    right && chosen && (isRight(question, chosen) ? "✓ You have them all." : "✗ Not quite.");
  const hall = right && tally && `${correct} of ${answered} picked exactly the right ones.`;
  const tried = missed.map((each) => each.toUpperCase().replaceAll(",", " + ")).join("; ");
  if (tried)
    return html`<p class="question-missed">✗ Not quite. Select all that are right, and no others. You have tried ${tried}.</p>`;
  return html`<p class="question-hint">${right ? html`${own} ${hall}` : "Select all that are right."}</p>`;
}

/** Where several may be picked, a second press takes one back. @param {CardProps} card @param {string} id */
function choose({ question, chosen, onChoose }, id) {
  if (question.takes !== "all") return onChoose?.(id);
  const picked = pickedIn(question, chosen);
  const kept = question.options.filter((each) => picked.includes(each.id) !== (each.id === id));
  onChoose?.(kept.map((each) => each.id).join(","));
}

/** One of several is not known to be wrong just because they were. @param {CardProps} card @param {string} id */
const isMissed = ({ question, missed }, id) => question.takes !== "all" && missed?.includes(id);

/** @param {CardProps} card @param {string} id */
const isOpen = (card, id) => Boolean(card.onChoose) && !card.question.right && !isMissed(card, id);

/** A vote on a move, and a typed question with no answer, have no right or wrong. @param {Shown} question */
const isJudged = ({ kind, right }) => kind !== "choice" && Boolean(right?.length);

/** @param {CardProps} card @param {string} id @returns {"right" | "wrong" | undefined} */
function markOf(card, id) {
  const { question } = card;
  if (isJudged(question)) return question.right?.includes(id) ? "right" : "wrong";
  return isMissed(card, id) ? "wrong" : undefined;
}

/**
 * The reasons worth reading: the right answers', the viewer's own, and the commonest mistake's.
 * @param {CardProps} card
 */
function explanations(card) {
  const { question, chosen, missed = [], tally } = card;
  const wrong = question.options.map(({ id }) => id).filter((id) => markOf(card, id) === "wrong");
  const [commonest] = wrong
    .filter((id) => tally?.[id])
    .sort((a, b) => (tally?.[b] ?? 0) - (tally?.[a] ?? 0));
  const ids = isJudged(question)
    ? [...(question.right ?? []), ...pickedIn(question, chosen), card.first, commonest]
    : missed.filter((id) => isMissed(card, id));
  /** @type {Map<string, string>} */
  const explained = new Map();
  for (const id of ids) {
    const reason = id && question.reasons?.[id];
    if (reason && ![...explained.values()].includes(reason)) explained.set(id, reason);
  }
  return explained;
}

/** What a screen reader hears when an answer is judged. @param {CardProps} card */
function verdict(card) {
  const { question, chosen, missed } = card;
  const reason = (/** @type {string} */ id) => question.reasons?.[id] ?? "";
  if (!isJudged(question)) {
    const last = missed?.at(-1);
    return last ? `Not that one. ${isMissed(card, last) ? reason(last) : ""} Try again.` : "";
  }
  if (chosen && isRight(question, chosen)) return `Right. ${reason(chosen)}`;
  const rights = question.options.filter(({ id }) => markOf(card, id) === "right");
  const texts = isWritten(question) ? (question.right ?? []) : rights.map(({ text }) => text);
  const answer = `The answer is ${texts.join(question.takes === "all" ? ", and " : ", or ")}.`;
  return `${chosen ? "Not quite. " : ""}${answer} ${reason(chosen ?? rights[0]?.id)}`;
}

/** @param {{card: CardProps, index: number, reason?: string}} props */
function Option({ card, index, reason }) {
  const { question, chosen, first, onChoose, tally, earlier } = card;
  const { id, text } = question.options[index];
  const mark = markOf(card, id);
  const open = isOpen(card, id);
  const picked = pickedIn(question, chosen).includes(id);
  const face = html`
    <span class="question-letter">${letterOf(index)}</span>${" "}
    <span class="question-answer"><${Words} text=${text} typeset=${question.typeset} /></span>${" "}
    ${pickedIn(question, first).includes(id) && html`<span class="question-first">your first answer</span>`}${" "}
    ${mark && html`<span class="question-mark">${mark === "right" ? "✓ right" : "✗ wrong"}</span>`}
    ${tally && html`<${Votes} id=${id} tally=${tally} earlier=${earlier} />`}`;
  return html`<li class="question-option" data-mark=${mark} data-chosen=${picked}>
    ${
      onChoose
        ? html`<button type="button" class="question-face" aria-pressed=${picked}
            aria-disabled=${!open} onClick=${() => open && choose(card, id)}>${face}</button>`
        : html`<div class="question-face">${face}</div>`
    }
    ${reason && html`<p class="question-reason"><${Words} text=${reason} typeset=${question.typeset} /></p>`}
  </li>`;
}

/** @param {{id: string, tally: Record<string, number>, earlier?: Record<string, number> | null}} props */
function Votes({ id, tally, earlier }) {
  const most = Math.max(1, ...Object.values(tally), ...Object.values(earlier ?? {}));
  /** @param {Record<string, number>} votes @param {string} round @param {string} words */
  const bar = (votes, round, words) => {
    const count = votes[id] ?? 0;
    return html`<span class="question-bar" data-round=${round}>
      <i style=${{ "--share": count / most }} />
      <span> <b>${count}</b> <small>${words || (count === 1 ? "vote" : "votes")}</small></span>
    </span>`;
  };
  return html`<span class="question-votes">
    ${earlier && bar(earlier, "earlier", "before")}${bar(tally, "latest", earlier ? "now" : "")}
  </span>`;
}
