// The notation's symbols as buttons. Each says how to type it on a plain keyboard.
import { useState } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";

/** Each symbol, its name, and its spelling in ASCII. */
export const SYMBOLS = [
  ["≤", "at most", "<="],
  ["≥", "at least", ">="],
  ["≠", "differs from", "!="],
  ["∧", "and", "and"],
  ["∨", "or", "or"],
  ["¬", "not", "not"],
  ["⇒", "implies", "=>"],
  ["∀", "for all", "forall"],
  ["∃", "there exists", "exists"],
  ["Σ", "sum", "Sum"],
  ["×", "times", "*"],
  ["÷", "divided by, rounding down", "div"],
  [":=", "becomes", ":="],
  ["→", "then", "->"],
  ["□", "or else", "[]"],
];

/** It is one stop for the Tab key, and the arrows move within it. @param {{insert: (symbol: string) => void}} props */
export function Palette({ insert }) {
  const [current, setCurrent] = useState(0);

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function move(event) {
    const by = { ArrowLeft: SYMBOLS.length - 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = (current + by) % SYMBOLS.length;
    setCurrent(next);
    event.currentTarget.querySelectorAll("button")[next].focus();
  }

  // A press must not take the focus, or a phone would put its keyboard away.
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  return html`<div class="palette" role="toolbar" aria-label="Symbols" onKeyDown=${move} onMouseDown=${keepFocus}>
    ${SYMBOLS.map(
      ([symbol, name, ascii], i) => html`<button
        type="button"
        tabindex=${i === current ? 0 : -1}
        aria-label="${symbol} ${name}"
        title="${name}: type ${ascii}"
        onClick=${() => insert(symbol)}
      >${symbol}</button>`,
    )}
  </div>`;
}
