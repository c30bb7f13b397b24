// A range of steps as an animated GIF. The page paints each picture, and a worker encodes it.
/** @import { State } from "../../player/core/state.js" */

import { Refused } from "../../lib/api.js";
import { amend, ROOT } from "../../lib/links.js";
import { Controller } from "../../player/core/controller.js";
import { loadScene } from "../../scenes/load.js";
import { POSTER, paintPoster } from "./poster.js";
import { checkWithin } from "./range.js";

export const MOST_STEPS = 200;
/** The pictures between two steps, and how long each lasts, in ms. */
const [BETWEEN, TICK] = [7, 60];
const LAST_PAUSE = 2000;

/**
 * The states at both ends of a range, and between them at the player's stride.
 * @param {Controller} player
 * @param {{from: string, to: string}} range
 * @param {AbortSignal} signal
 */
export async function statesOf(player, { from, to }, signal) {
  const link = amend(player.state.link, { step: from, panels: "" });
  const reader = await Controller.open(player.source, link, signal);
  signal.addEventListener("abort", () => reader.destroy());
  const states = [reader.state];
  const more = () => !reader.state.frame.end && reader.state.frame.step !== to;
  while (more() && states.length <= MOST_STEPS && (await reader.move(1))) {
    const passed = to !== "end" && BigInt(reader.state.frame.step) > BigInt(to);
    if (passed && !(await reader.goTo({ step: to }))) break;
    states.push(reader.state);
  }
  const { refusal, frame } = reader.state;
  reader.destroy();
  signal.throwIfAborted();
  if (refusal) throw new Refused(refusal);
  if (frame.end) checkWithin({ from, to }, frame.step);
  if (states.length > MOST_STEPS) {
    const fits = `At this stride, end at step ${states[MOST_STEPS - 1].frame.step} or sooner.`;
    throw new Refused({ input: "to", message: `A GIF shows at most ${MOST_STEPS} steps. ${fits}` });
  }
  return states;
}

/**
 * @param {State[]} states
 * @param {object} options
 * @param {"light" | "dark"} options.theme
 * @param {number} options.pause At each step, in ms.
 * @param {(done: number) => void} options.report From 0 to 1.
 * @param {AbortSignal} options.signal
 */
export async function makeGif(states, { theme, pause, report, signal }) {
  const scene = await loadScene(states[0].run.exhibit.scene);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const encoder = new Worker(`${ROOT}/static/workers/gif.js`);
  /** @type {(message: object, ...moved: Transferable[]) => Promise<any>} */
  const send = (message, ...moved) =>
    new Promise((resolve, reject) => {
      const problem = { input: null, message: "The GIF could not be made. Reload the page." };
      encoder.onmessage = ({ data }) => resolve(data);
      encoder.onerror = () => reject(new Refused(problem));
      encoder.postMessage(message, moved);
    });

  try {
    for (const [i, state] of states.entries()) {
      const rest = pause + (i === states.length - 1 ? LAST_PAUSE : 0);
      for (let tick = i ? 1 : BETWEEN + 1; tick <= BETWEEN + 1; tick++) {
        const t = tick / (BETWEEN + 1);
        const progress = states.length > 1 ? (i - 1 + t) / (states.length - 1) : 1;
        const motion = t < 1 && { from: states[i - 1], t };
        paintPoster(canvas, scene, state, { theme, density: 1, progress, ...motion });
        const pixels = context?.getImageData(0, 0, POSTER.width, POSTER.height).data.buffer;
        await send({ pixels, ...POSTER, delay: t < 1 ? TICK : rest }, ...(pixels ? [pixels] : []));
        signal.throwIfAborted();
        report(progress);
      }
    }
    return new Blob([await send({})], { type: "image/gif" });
  } finally {
    encoder.terminate();
  }
}
