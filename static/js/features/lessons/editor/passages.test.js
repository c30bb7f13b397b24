import assert from "node:assert/strict";
import { test } from "node:test";
import { endOfBlock, isFenced, languageOfPasted } from "./passages.js";

const BLOCKS = [
  "# Title",
  "Two lines\nof `words`.",
  "````c run=a\nint a;\n\n```\n\nint b;\n````",
  "$$\nx\n\ny\n$$",
  "<!-- say\n\nthis -->",
  "> Question: Why?\n>\n> Because.",
];

test("from anywhere in a block, its end is found, whatever empty lines it holds", () => {
  const text = `${BLOCKS.join("\n\n")}\n`;
  for (const block of BLOCKS) {
    const start = text.indexOf(block);
    for (let at = start; at <= start + block.length + 1; at++)
      assert.equal(endOfBlock(text, at), start + block.length);
  }
  assert.equal(endOfBlock("", 0), 0);
});

test("a place is fenced from the opening line to the closing one", () => {
  const text = "a\n```\nb\n```\nc";
  const fenced = ["a", "b", "c"].map((letter) => isFenced(text, text.indexOf(letter)));
  assert.deepEqual(fenced, [false, true, false]);
});

test("a pasted program is recognised, and notes that mention one are not", () => {
  for (const [text, language] of [
    ["# Add up all of the numbers in turn\ndef total(a):\n    return sum(a)\n", "python"],
    ['#include <stdio.h>\n\nint main(void) {\n  puts("hi");\n}', "c"],
    ["x, y := m, n ;\ndo x > y → x := x−y\nod", "guarded"],
    ["# Loops\n\nWe call len(a) to count all the items.\n\nx = 3\n", null],
    ["# Loops\n\n```python\nfor i in range(3):\n    print(i)\n```", null],
    ["- range(3)\n- len(a)", null],
    ["x = 3", null],
  ])
    assert.equal(languageOfPasted(text), language, text);
});
