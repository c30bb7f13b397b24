// Fits a question to the projector, where nobody can scroll.
import { useLayoutEffect } from "preact/hooks";

/** The type shrinks by this factor at a time, down to a share of its usual size. */
const SHRINK = 0.94;
const SMALLEST = 0.3;
/** Below this share, the words matter more than the picture. */
const SMALLEST_WITH_PICTURE = 0.75;

/**
 * @param {{current: HTMLElement | null}} holder Has the card, while there is one.
 * @param {unknown[]} shown What its size depends on, besides the window.
 */
export function useFitting(holder, shown) {
  useLayoutEffect(() => {
    const card = holder.current?.querySelector(":scope > .question");
    if (!(card instanceof HTMLElement)) return;
    // It is called at once too, before anything is painted.
    const observer = new ResizeObserver(() => fit(card));
    observer.observe(/** @type {HTMLElement} */ (holder.current));
    return () => observer.disconnect();
  }, shown);
}

/** @param {HTMLElement} card */
function fit(card) {
  for (const pictured of [true, false]) {
    card.dataset.pictured = String(pictured);
    const smallest = pictured ? SMALLEST_WITH_PICTURE : SMALLEST;
    for (let share = 1; share >= smallest; share *= SHRINK) {
      card.style.setProperty("--fit", String(share));
      chooseColumns(card);
      if (card.scrollHeight <= card.clientHeight) return;
    }
  }
}

/** As many as break no answer, in even rows. @param {HTMLElement} card */
function chooseColumns(card) {
  const answers = [...card.querySelectorAll(".question-answer")];
  /** @param {Element} answer */
  const isBroken = (answer) =>
    answer.clientHeight > 2 * Number.parseFloat(getComputedStyle(answer).fontSize);
  for (let rows = 1; rows <= answers.length; rows++) {
    card.style.setProperty("--columns", String(Math.ceil(answers.length / rows)));
    if (!answers.some(isBroken)) return;
  }
}
