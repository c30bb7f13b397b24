// The last picture of a run that failed a check, for each exhibit.
import "../../../tests/js/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { viewsOf } from "../../../tests/js/views.js";
import { shapesOf } from "../stage/still.js";
import { loadScene } from "./load.js";

const SIZE = { width: 860, height: 400 };
const LINKS = [
  "/hanoi?disks=3&flaw=pegs-mixed-up",
  "/permute?flaw=no-swap-back",
  "/queens?n=4&flaw=no-swap-back",
  "/queens?n=4&flaw=one-diagonal",
  "/ninety-one?flaw=distance",
  "/pebbles?flaw=blue-b",
  "/flag?flaw=advance",
  "/search?f=2,4,-1,3,5",
  "/chase?board=2x3&hunter=0,0&prey=1,2&flaw=smaller-first",
  "/farm?pairs=near",
  "/bag?counts=1,1,2&flaw=largest-kind",
  "/chameleons?counts=4,7,19&flaw=two-largest",
];
const VIEWS = viewsOf(Object.fromEntries(LINKS.map((link) => [link, `${link}&step=end`])));

async function laidOut(link) {
  const view = VIEWS[link];
  return shapesOf(await loadScene(view.run.exhibit.scene), view, SIZE);
}

// In these, teal names a part of the picture, from the first step to the last.
const ALWAYS_TEAL = /^(fixed|pole|flag|number 91|wife’s way|wh)\b/;

const looksGlad = (shape) =>
  Object.values(shape).some((value) => typeof value === "string" && /^(teal|glad)/.test(value));

for (const link of LINKS) {
  test(`${link} does not end in the colour of success`, async () => {
    assert.notEqual(VIEWS[link].frame.counters.failures, "0");
    const glad = (await laidOut(link)).filter(looksGlad).map(({ id }) => id);
    assert.deepEqual(
      glad.filter((id) => !ALWAYS_TEAL.test(id)),
      [],
    );
  });
}

test("with no swap back, the two repeats are marked, and the two missing are named", async () => {
  const shapes = await laidOut("/permute?flaw=no-swap-back");
  assert.deepEqual(
    shapes.filter(({ color }) => color === "berry").map(({ text }) => text),
    ["abc again", "acb again", "bac missing", "bca missing"],
  );
});
