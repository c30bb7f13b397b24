import assert from "node:assert/strict";
import { test } from "node:test";
import { replaces } from "./programs.js";
import { nameOf, otherLanguageOf, repairFor, titleOf, withTitle } from "./texts.js";

const SAMPLES = {
  python: [
    "def f(n):\n    return n",
    'print("hi")',
    "total = 0\nfor x in [1, 2]:\n    total += x",
    "import math\nif (n := 3) > 2:\n\tprint(n)",
  ],
  c: [
    '#include <stdio.h>\nint main(void)\n{\n  puts("a");\n}',
    "long square(long x) {\n  return x * x;\n}",
    "void f(node *p)\n{\n  if (p) p->next = 0;\n}",
  ],
  guarded: ["x, y := 1, 2", "do x < 3 -> x := x+1 od\nprint(x)", "con N : Int\nvar r : Int"],
};

test("a program's language is told from either of the others, and never from its own", () => {
  for (const [language, texts] of Object.entries(SAMPLES)) {
    for (const text of texts) {
      for (const current of Object.keys(SAMPLES)) {
        assert.equal(otherLanguageOf(text, current), current === language ? null : language, text);
      }
    }
  }
});

test("a beginner's slip in the notation is not taken for Python", () => {
  assert.equal(otherLanguageOf("x := 1\ny = 2", "guarded"), null);
});

test("a title is one comment, which can be changed and taken away", () => {
  for (const language of Object.keys(SAMPLES)) {
    const named = withTitle(withTitle("skip", "First", language), "a */ b", language);
    assert.equal(titleOf(named), "a * / b");
    assert.equal(withTitle(named, " ", language), "skip");
  }
  assert.equal(
    withTitle("/* title: a */ x := 1\nskip", "b", "guarded"),
    "/* title: b */\nx := 1\nskip",
  );
});

test("a program with no title is known by its file, its function or its first line", () => {
  assert.equal(nameOf({ text: "def f(): pass", file: "lab2" }), "lab2");
  assert.equal(nameOf({ text: "#include <math.h>\nlong *root(long x) {}" }), "root");
  assert.equal(nameOf({ text: "\nx := 1\ny := 2" }), "x := 1");
});

test("a PDF's characters and mixed indentation each have a repair", () => {
  assert.equal(repairFor("print(“ﬁve”,\u00a0−1)", "python").text, 'print("five", -1)');
  assert.equal(repairFor("if x:\n\ta()\n    b()", "python").text, "if x:\n    a()\n    b()");
  assert.equal(repairFor("if x:\n\ta()", "python"), null);
});

test("only a text that drops most of another replaces it", () => {
  assert.ok(replaces("x, y := 1, 2 ; print x", "skip"));
  assert.ok(!replaces("x, y := 1, 2 ; print x", "x, y := 1, 2"));
  assert.ok(!replaces("x", "a long paste before x"));
});
