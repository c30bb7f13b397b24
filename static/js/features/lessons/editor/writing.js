// Changing and pointing at the text in the editor's field.
import { EXERCISES } from "./exercises.js";
import { endOfBlock } from "./passages.js";

export const STARTER = `# My lesson

Each heading starts a slide. A link alone on its line becomes a player.

/hanoi?disks=3

> Teacher (2 min): Students do not see notes like this one.

## A prediction

> Question: /hanoi?disks=3&at=moves:3
`;

/** What the Insert menu offers. */
export const SNIPPETS = {
  Slide: "## Title",
  Player: "/hanoi?disks=3&stride=moves (7 clicks)",
  Comparison: "/compare?a=%2Fqueens%3Fprune%3Dno&b=%2Fqueens",
  "Question from a run": "> Question: /hanoi?disks=3&at=moves:3",
  "Question in your words": `> Question: How many moves do three disks take?
> - [ ] 8
>   - Why this is wrong.
> - [x] 7
>
> Why this is right.`,
  "Select all": `> Select all: Which of these are even?
> - [x] 2
> - [ ] 3
> - [x] 4`,
  "Question with a number": "> Number: How many moves do four disks take?\n> = 15",
  "Question with a short text": "> Text: What does `print(7 // 2, 7 % 2)` print?\n> = 3 1",
  "Open question": "> Open: What is still unclear?",
  Program: "```python run=total\ntotal = 0\nfor n in [3, 1, 4]:\n    total += n\nprint(total)\n```",
  ...EXERCISES,
  Challenge: "> Challenge: square-root",
  "Teacher’s note": "> Teacher (2 min): What to say here.",
};

/**
 * Adds a block after the one that the caret is in, which it would otherwise cut in two.
 * @param {HTMLTextAreaElement} field
 * @param {string} block
 */
export function insert(field, block) {
  const at = endOfBlock(field.value, field.selectionEnd);
  replace(field, at, at, `${at ? "\n\n" : ""}${block}${!at && field.value ? "\n" : ""}`);
  // A field scrolls to its caret as it gains the focus.
  field.blur();
  field.focus();
}

/**
 * As if it were typed, so that it can be undone. Only a field that has the focus can be typed in.
 * @param {HTMLTextAreaElement} field
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
export function replace(field, start, end, text) {
  field.focus();
  field.setSelectionRange(start, end);
  if (document.activeElement === field && document.execCommand("insertText", false, text)) return;
  field.setRangeText(text, start, end, "end");
  field.dispatchEvent(new Event("input"));
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {number} line From 1.
 */
export function selectLine(field, line) {
  const lines = field.value.split("\n").slice(0, line);
  const end = lines.join("\n").length;
  // A field scrolls to its caret as it gains the focus, and not to a selection.
  field.blur();
  field.setSelectionRange(end, end);
  field.focus();
  field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}

/** @param {HTMLTextAreaElement} field */
export const caretLine = (field) => field.value.slice(0, field.selectionEnd).split("\n").length;
