import "../../../tests/js/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { keepKey, keysOf } from "./keys.js";

// Exactly as the first release wrote them.
const RELEASED = {
  rooms: '{"WMW888":{"key":"r1","title":"Hanoi","day":"3/4/2025"},"ABC234":{"key":"r2"}}',
  lessons: '{"abc":{"key":"l1","title":"Loops","since":1700000000000}}',
  homework: '{"def":{"key":"h1","title":"Loops","since":1700000000001}}',
  sheets: '{"def":{"key":"s1","title":"Loops","since":1700000000002}}',
};

for (const [kind, text] of Object.entries(RELEASED)) {
  test(`the ${kind} that the first release stored stay whole as others come and go`, () => {
    localStorage.setItem(`truthify.${kind}`, text);
    keepKey(kind, "new", { key: "k", title: "New" });
    assert.equal(keysOf(kind).new.key, "k");
    keepKey(kind, "new", null);
    assert.deepEqual(keysOf(kind), JSON.parse(text));
  });
}

test("opening a class again keeps its title, its day and its place in the list", () => {
  localStorage.setItem("truthify.rooms", RELEASED.rooms);
  keepKey("rooms", "WMW888", { key: "r1" });
  const [[code, { title, day }]] = Object.entries(keysOf("rooms"));
  assert.deepEqual([code, title, day], ["WMW888", "Hanoi", "3/4/2025"]);
});
