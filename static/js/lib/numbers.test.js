import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, grouped, readInteger, signed } from "./numbers.js";

test("a number is read with any usual separator, sign or width of digit", () => {
  for (const typed of ["2500", " 2,500 ", "2 500", "2\u202f500", "2_500", "+2500", "２５００"]) {
    assert.equal(readInteger(typed), 2500n, typed);
  }
});

test("what could be a fraction, a list or a power is not read as a whole number", () => {
  for (const typed of ["", "2,5", "2.500", "25,00", "1,2,3", "10²", "1e3", "--1"]) {
    assert.equal(readInteger(typed), null, typed);
  }
});

test("a number is read back from the way that it is shown", () => {
  assert.equal(readInteger(grouped(2n ** 64n)), 2n ** 64n);
  assert.equal(readInteger(signed(-1234567)), -1234567n);
});

test("only one of a thing is singular, and points may have a fraction", () => {
  const written = [1, "1", 0.5, 1200].map((count) => counted(count, "points"));
  assert.deepEqual(written, ["1 point", "1 point", "0.5 points", "1,200 points"]);
});
