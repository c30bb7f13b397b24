import assert from "node:assert/strict";
import { test } from "node:test";
import { markGap } from "./marking.js";

const TEXT = "Words\n\n```python run\ndef f(n):\n    k = n + 1\n    return k\n```\n";

function marked(text, chosen) {
  const from = text.indexOf(chosen);
  const edit = markGap(text, from, from + chosen.length);
  return edit.text ? text.slice(0, edit.start) + edit.text + text.slice(edit.end) : edit;
}

test("part of a line goes between brackets, and its block becomes an exercise", () => {
  assert.equal(marked(TEXT, " n + 1"), TEXT.replace("run", "exercise").replace("n + 1", "⟦n + 1⟧"));
});

test("a selection over several lines takes them whole, at their indentation", () => {
  const gap = "    # BEGIN SOLUTION\n    k = n + 1\n    return k\n    # END SOLUTION\n```";
  assert.ok(marked(TEXT, "+ 1\n    return k\n").includes(gap));
});

test("prose, a fence and a gap cannot be marked", () => {
  assert.match(marked(TEXT, "Words"), /First select/);
  assert.match(marked(TEXT, "k\n```"), /First select/);
  assert.match(marked(marked(TEXT, "k = n + 1"), "n + 1"), /already/);
});

test("a named program becomes an exercise, unless a link shows it", () => {
  const named = TEXT.replace("run", "run=f");
  assert.equal(
    marked(`${named}/python?program=@f-2`, "n + 1"),
    `${marked(TEXT, "n + 1")}/python?program=@f-2`,
  );
  assert.match(marked(`${named}/python?program=@f&step=2`, "n + 1"), /in a copy/);
});
