import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { faultIn, isRight } from "./answers.js";

const file = new URL("../../../../tests/teaching/questions/answers.json", import.meta.url);

test("a file marks an answer as the server does", () => {
  for (const { question, ...cases } of JSON.parse(readFileSync(file, "utf8"))) {
    const verdict = (typed) =>
      faultIn(question, typed) ? "refused" : isRight(question, typed) ? "right" : "wrong";
    for (const [expected, answers] of Object.entries(cases))
      for (const typed of answers) assert.equal(verdict(typed), expected, typed);
  }
});
