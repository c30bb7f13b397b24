import "../../../../tests/js/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Refused } from "../../lib/api.js";
import { parametersOf } from "../../lib/links.js";
import { commandsOf } from "./commands.js";
import { Controller } from "./controller.js";

const EXHIBIT = { stride: "step", opens: [], panels: [], inputs: [{ name: "n", label: "Length" }] };

/** A run of `n` steps, as the server would give a part of it. */
function excerptOf({ link, count = 1, before = 0 }) {
  const { n, m = "0", step = "0", at = `step:${step}` } = parametersOf(link);
  if (!(n > 0)) throw new Refused({ input: "n", message: "n must be more than 0." });
  const here = step === "end" ? Number(n) : Math.min(n, at.split(":")[1]);
  const first = Math.max(0, here - before);
  const frames = Array.from({ length: Math.min(n, here + count - 1) - first + 1 }, (_, i) => ({
    step: String(first + i),
    counters: { failures: "0" },
    end: first + i === Number(n) ? { reason: "done" } : null,
  }));
  const run = { link: `/count?n=${n}&m=${m}`, inputs: { n, m }, exhibit: EXHIBIT };
  return { link, frames, index: here - first, run, extent: { last: n }, tails: {} };
}

/** A controller whose seeks wait until the test answers them. */
function player(link) {
  const waiting = [];
  const seek = (asked) =>
    new Promise((resolve) => waiting.push(resolve)).then(() => excerptOf(asked));
  const controller = new Controller({ seek }, excerptOf({ link, count: 48, before: 24 }));
  async function answer() {
    for (await settled(); waiting.length; await settled()) waiting.shift()();
  }
  const step = () => Number(controller.state.frame.step);
  return { controller, commands: commandsOf(controller), waiting, answer, step };
}

test("no press waits for the server, if it answers within ten presses", async () => {
  const { controller, answer, step } = player("/count?n=1000&step=500");
  for (const way of [1, -1]) {
    for (let press = 1; press <= 200; press++) {
      const from = step();
      controller.move(way);
      assert.equal(step(), from + way);
      if (press % 10 === 0) await answer();
    }
  }
});

test("presses that outrun the window are all counted", async () => {
  for (const way of [1, -1]) {
    const { controller, answer, step } = player("/count?n=1000&step=500");
    for (let press = 0; press < 70; press++) controller.move(way);
    await answer();
    assert.equal(step(), 500 + 70 * way);
  }
});

test("a move stops at either end of the run, without asking the server", () => {
  const { controller, waiting, step } = player("/count?n=5");
  controller.move(-1);
  assert.equal(step(), 0);
  controller.move(9);
  assert.deepEqual([step(), controller.state.atEnd, waiting], [5, true, []]);
});

test("the link that was asked for last is shown, even if an earlier one is answered later", async () => {
  const { controller, waiting, answer } = player("/count?n=5");
  const opened = [controller.open("/count?n=6"), controller.open("/count?n=7")];
  waiting.reverse();
  await answer();
  assert.deepEqual(await Promise.all(opened), [false, true]);
  assert.equal(controller.state.run.inputs.n, "7");
});

test("a refusal keeps the step on screen, and calls the input by its label", async () => {
  const { commands, controller, answer, step } = player("/count?n=5&step=3");
  commands.change({ n: "0" });
  await answer();
  assert.deepEqual([step(), controller.state.refusal.message], [3, "Length must be more than 0."]);
});

test("a panel that is opened while a run is on its way is open when it arrives", async () => {
  const { controller, answer } = player("/count?n=5");
  controller.open("/count?n=6");
  controller.display({ panels: "tree" });
  await answer();
  assert.equal(controller.state.link, "/count?n=6&m=0&panels=tree");
});

test("a press waits for two fields that were typed in, and acts on the run that has both", async () => {
  const { commands, controller, answer } = player("/count?n=5&step=3");
  controller.edits.note("n", () => commands.restart({ n: "9" }));
  controller.edits.apply();
  controller.edits.note("m", () => commands.restart({ m: "2" }));
  commands.forward();
  await answer();
  assert.equal(controller.state.link, "/count?n=9&m=2&step=1");
});

test("a press does not step the old run when the typed one is refused", async () => {
  const { commands, controller, answer, step } = player("/count?n=5&step=3");
  controller.edits.note("n", () => commands.restart({ n: "0" }));
  commands.forward();
  await answer();
  assert.equal(step(), 3);
});
