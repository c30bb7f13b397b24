// On one sheet: the notation, or the comments that annotate Python and C.
import { html } from "../../../lib/widgets/html.js";
import { SYMBOLS } from "../palette.js";
import { LANGUAGES } from "../texts.js";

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

/** @param {"python" | "c"} language */
function commentsIn(language) {
  const [length, sorted] =
    language === "python"
      ? ["len(a)", "all(a[i] <= m for i in range(k))"]
      : ["n", "forall i : 0 <= i < k : a[i] <= m"];
  return [
    [
      ["input a = [3, 1] in 0..2 of length 1..4"],
      "An input: its default, and the values to check.",
    ],
    [["stdin: {n} {a}"], "Builds what the program reads from its inputs."],
    [
      [`call: largest(${language === "c" ? "a, #a" : "a"})`],
      "What to run, if there is no main program.",
    ],
    [[`requires: ${length} > 0`, "ensures: result >= a[0]"], "A contract, above its function."],
    [[`size: ${length}`], "Above a recursive function. Each call must make it smaller."],
    [[`invariant: ${sorted}`, `measure: ${length} - k`], "Above a loop."],
  ].map(([lines, words]) => [[lines].flat().map(LANGUAGES[language].comment).join("\n"), words]);
}

/** @param {{language: import("../texts.js").Language}} props */
export function Guide({ language }) {
  const forms = language === "guarded" ? FORMS : commentsIn(language);
  const spellings = SYMBOLS.filter(([symbol, , ascii]) => symbol !== ascii).map(
    ([symbol, , ascii]) => html`<span>${symbol} <kbd>${ascii}</kbd></span>`,
  );
  return html`<dl class="guide" tabindex="0">
      ${forms.map(([code, words]) => html`<div><dt><pre>${code}</pre></dt><dd>${words}</dd></div>`)}
    </dl>
    ${
      language === "guarded"
        ? html`<p class="spellings">${spellings}</p>`
        : html`<p class="aside"><kbd>Tab</kbd> indents. To leave the editor, press <kbd>Esc</kbd> and then <kbd>Tab</kbd>.</p>`
    }
    <p class="aside">The program runs as you type. <kbd>Ctrl</kbd> <kbd>Enter</kbd> checks it.</p>`;
}
