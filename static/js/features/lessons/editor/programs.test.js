import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { withNamedPrograms } from "./programs.js";

const SOURCE = "def double(n):\n    return 2 * n  # ×\n";
const BLOCK = `\`\`\`python run=double\n${SOURCE}\`\`\``;
const packed = (source) => deflateSync(source).toString("base64url");
const added = (block, text = "") => withNamedPrograms(block, { text, format: 2 });

test("a program is written once, and its steps name it", () => {
  const step = `/python?n=3&program=${packed(SOURCE)}&step=4`;
  const named = "/python?n=3&program=@double&step=4";
  assert.equal(added(step), `${BLOCK}\n\n${named}`);
  assert.equal(added(`> Question: ${step}`, BLOCK), `> Question: ${named}`);
  assert.equal(added(`/python?program=${packed(SOURCE)}`), BLOCK);
});

test("a changed program gets a name of its own", () => {
  assert.match(added(`/python?program=${packed(`${SOURCE}double(1)`)}`, BLOCK), /run=double-2\n/);
});

test("a program on an exhibit stays on it", () => {
  const step = `/hanoi?lang=c&program=${packed("int main() {}")}&step=2`;
  assert.match(added(step), /^```c run=example on=hanoi\n.*lang=c&program=@example&step=2$/s);
});

test("a damaged link, and any link in the first format, is left as it is", () => {
  assert.equal(added("/python?program=abc"), "/python?program=abc");
  const step = `/python?program=${packed(SOURCE)}`;
  assert.equal(withNamedPrograms(step, { text: "", format: 1 }), step);
});
