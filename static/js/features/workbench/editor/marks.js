// Marks on whole lines: the one that is running or failing, and how far each has been proved.
/** @import { EditorState } from "@codemirror/state" */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();

/** They move with the text until the next ones are set. */
const field = StateField.define({
  create: () => Decoration.none,
  update: (marks, { changes, effects }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (own) => EditorView.decorations.from(own),
});

const theme = EditorView.theme({
  ".cm-running": { background: "var(--lit)" },
  ".cm-failing": { background: "var(--berry-tint)", boxShadow: "inset 3px 0 var(--berry)" },
  ".cm-line.cm-judged": { position: "relative", paddingRight: "26px" },
  ".cm-judged::after": {
    position: "absolute",
    top: "0.15em",
    right: "4px",
    boxSizing: "border-box",
    width: "18px",
    height: "18px",
    border: "1.5px solid",
    borderRadius: "50%",
    font: "700 12px/15px var(--font)",
    textAlign: "center",
    textIndent: "0",
  },
  ".cm-proved::after": {
    content: '"✓"',
    borderColor: "var(--teal)",
    borderRadius: "4px 4px 50% 50%",
    background: "var(--teal)",
    color: "var(--card)",
  },
  ".cm-tried::after": { content: '"✓"', borderStyle: "dashed", color: "var(--teal)" },
  ".cm-open::after": { content: '"?"', borderStyle: "dashed", color: "var(--muted)" },
  ".cm-failed::after": { content: '"✗"', color: "var(--berry)" },
});

export const lineMarks = [field, theme];

/**
 * @param {EditorState} state
 * @param {[number, string][]} classes Each with its line, which may be past the end.
 */
export function marking({ doc }, classes) {
  const marks = classes
    .filter(([line]) => 1 <= line && line <= doc.lines)
    .map(([line, name]) => Decoration.line({ class: name }).range(doc.line(line).from));
  return setMarks.of(Decoration.set(marks, true));
}
