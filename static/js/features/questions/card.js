// A question and its options, open or revealed. It keeps no state, and talks to no server.
/** @import { ComponentChildren } from "preact" */
/** @import { Shown } from "./types.js" */
import { useId } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";

/**
 * @typedef {object} CardProps
 * @property {Shown} question
 * @property {string | null} [chosen]
 * @property {string | null} [first] What the viewer chose in the round before.
 * @property {(id: string) => void} [onChoose] Without it, the card is only for reading.
 * @property {string[]} [missed] Options shown as wrong while the right one is still hidden.
 * @property {Record<string, number> | null} [tally] Votes by option id.
 * @property {Record<string, number> | null} [earlier] The tally of the round before.
 * @property {"large"} [size] For a projector.
 * @property {ComponentChildren} [picture] Stands between the question and its options.
 * @property {ComponentChildren} [children] Stands below the options.
 */

/** @param {number} index */
export const letterOf = (index) => String.fromCharCode(65 + index);

/** @param {CardProps} props */
export function QuestionCard(props) {
  const { question, onChoose, tally, size, picture, children } = props;
  const heading = useId();
  const explained = explanations(props);
  /** @param {KeyboardEvent} event */
  function chooseByLetter(event) {
    const option = question.options.find((_, i) => letterOf(i) === event.key.toUpperCase());
    const typing = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (!option || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isOpen(props, option.id)) return;
    event.stopPropagation();
    onChoose?.(option.id);
  }
  return html`<section class="question" aria-labelledby=${heading} data-size=${size}
    onKeyDown=${chooseByLetter}>
    <h2 class="question-text" id=${heading} tabindex="-1">${question.text}</h2>
    ${picture}
    <ol class="question-options" data-code=${Boolean(question.code)}
      data-rows=${Boolean(tally) || explained.size > 0}>
      ${question.options.map(
        ({ id }, index) =>
          html`<${Option} key=${id} card=${props} index=${index} reason=${explained.get(id)} />`,
      )}
    </ol>
    <p class="question-verdict" role="status">${verdict(props)}</p>
    ${children}
  </section>`;
}

/** @param {CardProps} card @param {string} id */
const isOpen = ({ question, onChoose, missed }, id) =>
  Boolean(onChoose) && !question.right && !missed?.includes(id);

/** A vote on a move, and a typed question with no answer, have no right or wrong. @param {Shown} question */
const isJudged = ({ kind, right }) => kind !== "choice" && Boolean(right?.length);

/** @param {CardProps} card @param {string} id @returns {"right" | "wrong" | undefined} */
function markOf({ question, missed }, id) {
  if (isJudged(question)) return question.right?.includes(id) ? "right" : "wrong";
  return missed?.includes(id) ? "wrong" : undefined;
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
    ? [...(question.right ?? []), chosen, card.first, commonest]
    : missed;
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
    return last ? `Not that one. ${reason(last)} Try again.` : "";
  }
  if (chosen && markOf(card, chosen) === "right") return `Right. ${reason(chosen)}`;
  const rights = question.options.filter(({ id }) => markOf(card, id) === "right");
  const answer = `The answer is ${rights.map(({ text }) => text).join(", or ")}.`;
  return `${chosen ? "Not quite. " : ""}${answer} ${reason(chosen ?? rights[0]?.id)}`;
}

/** @param {{card: CardProps, index: number, reason?: string}} props */
function Option({ card, index, reason }) {
  const { question, chosen, first, onChoose, tally, earlier } = card;
  const { id, text } = question.options[index];
  const mark = markOf(card, id);
  const open = isOpen(card, id);
  const face = html`
    <span class="question-letter">${letterOf(index)}</span>${" "}
    <span class="question-answer">${text}</span>${" "}
    ${id === first && html`<span class="question-first">your first answer</span>`}${" "}
    ${mark && html`<span class="question-mark">${mark === "right" ? "✓ right" : "✗ wrong"}</span>`}
    ${tally && html`<${Votes} id=${id} tally=${tally} earlier=${earlier} />`}`;
  return html`<li class="question-option" data-mark=${mark} data-chosen=${id === chosen}>
    ${
      onChoose
        ? html`<button type="button" class="question-face" aria-pressed=${id === chosen}
            aria-disabled=${!open} onClick=${() => open && onChoose(id)}>${face}</button>`
        : html`<div class="question-face">${face}</div>`
    }
    ${reason && html`<p class="question-reason">${reason}</p>`}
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
