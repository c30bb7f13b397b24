// Unpacks a recording. webapp/teaching/exports/recording.py has the format.
/** @import { Excerpt, Frame } from "../../wire.js" */
import { gunzipSync } from "fflate"; // Safari has its own only from 16.4.
import { countOf } from "../../player/core/state.js";

/**
 * `site` is the line that stops at a frame, when it is run to.
 * @typedef {Frame & {site: number | null}} Held
 */

/** @typedef {Omit<Excerpt, "link" | "index" | "frames"> & {frames: Held[]}} Recording */

/**
 * @param {string} data
 * @returns {Promise<Recording>}
 */
export async function unpack(data) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const lines = new TextDecoder().decode(gunzipSync(bytes)).trimEnd().split("\n");
  const changes = lines.map((line) => JSON.parse(line));
  /** @type {Recording} */
  const { extent, tails, ...shared } = changes.pop();

  /** @type {Held[]} */
  const frames = [];
  for (const { kept, ...change } of changes) {
    const previous = frames.at(-1);
    const stack = [...(previous?.stack.slice(0, kept) ?? []), ...change.stack];
    const next = String(BigInt(previous?.step ?? 0) + 1n);
    const gap = previous && next !== change.step ? next : undefined;
    frames.push({ ...previous, ...change, stack, gap });
  }

  const steps = new Set(frames.map(({ step }) => step));
  const [first, last] = [frames[0].step, frames[frames.length - 1].step];
  const marks = extent.marks.filter(({ step }) => steps.has(step));
  return {
    ...shared,
    frames,
    extent: { ...extent, first, last, reached: last, marks },
    tails: Object.fromEntries(
      Object.entries(tails).map(([counter, earlier]) => [counter, rises(counter, earlier, frames)]),
    ),
  };
}

/**
 * Every known frame at which a counter rose, in order.
 * @param {string} counter
 * @param {Frame[]} earlier Those that lead up to each span.
 * @param {Frame[]} frames
 */
function rises(counter, earlier, frames) {
  const held = frames.filter(
    (frame, i) => i > 0 && !frame.gap && countOf(frame, counter) > countOf(frames[i - 1], counter),
  );
  const byStep = new Map([...earlier, ...held].map((frame) => [frame.step, frame]));
  return [...byStep.values()].sort((a, b) => Number(BigInt(a.step) - BigInt(b.step)));
}
