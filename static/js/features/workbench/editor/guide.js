// The notation on one sheet.
import { html } from "../../../lib/widgets/html.js";
import { SYMBOLS } from "../palette.js";

const FORMS = [
  ["x, y := y, x+y ; skip", "Assign several variables at once. A semicolon means “and then”."],
  ["if x ≤ y → m := y\n□  y ≤ x → m := x\nfi", "Take any command whose guard is true."],
  ["do x ≠ 0 → x := x−1 od", "Repeat while some guard is true."],
  ["{ 0 ≤ x }", "An assertion. The first is the precondition, and the last the postcondition."],
  ["{ Invariant: 0 ≤ x\n  Measure of progress: x }", "These go just before a loop."],
  ["∀i : 0 ≤ i < k : a[i] ≤ m", "A quantifier has a range and a term. #a is the length of a."],
  ["choose k such that i < k < j", "Any such k will do, and the checker tries them all."],
  [
    "input n = 5 in 0..9\ninput a = [3, 1] in 0..3\n  of length 0..4",
    "In a program of your own: a default, and the values to check.",
  ],
  [
    "proc twice(n) returns r\n  { Size: n }\n  r := n+n\nend",
    "A procedure. Each recursive call must have a smaller size.",
  ],
  ['print "x is", x', "Write a line of output."],
];

export const Guide = () =>
  html`<dl class="guide" tabindex="0">
      ${FORMS.map(([code, words]) => html`<div><dt><pre>${code}</pre></dt><dd>${words}</dd></div>`)}
    </dl>
    <p class="spellings">
      ${SYMBOLS.filter(([symbol, , ascii]) => symbol !== ascii).map(
        ([symbol, , ascii]) => html`<span>${symbol} <kbd>${ascii}</kbd></span>`,
      )}
    </p>
    <p class="aside">The program runs as you type. <kbd>Ctrl</kbd> <kbd>Enter</kbd> checks it.</p>`;
