// Answers a seek from a recording, as the server would from the run. What lies outside the
// recording becomes the nearest frame that it holds.
/** @import { Branch, Excerpt, Frame, Seek } from "../../wire.js" */
/** @import { Held, Recording } from "./recording.js" */

import { parametersOf } from "../../lib/links.js";
import { countOf } from "../../player/core/state.js";

const TAIL = 12;
/** A tree with no more branches than this is drawn from all of them. */
const SMALL = 400;

/**
 * @param {Recording} recording
 * @param {Seek} seek
 * @returns {Excerpt}
 */
export function excerptOf({ frames: all, tails, tree, ...shared }, seek) {
  const { link, count = 1, before = 0, then } = seek;
  const {
    step = "0",
    at = `step:${step}`,
    stride = shared.run.exhibit.stride,
  } = parametersOf(link);
  const [counter, value] = at.split(":");
  const named = value === "end" ? all.length - 1 : reaching(all, counter, BigInt(value));
  const here = Math.min(then === undefined ? named : movedOn(all, named, then), all.length - 1);

  /** @param {number} i */
  const stops = (i) =>
    i === 0 || i === all.length - 1 || countOf(all[i], stride) > countOf(all[i - 1], stride);
  /** @param {number} way @param {number} most */
  function gather(way, most) {
    const found = [];
    for (let i = here + way; all[i] && found.length < most; i += way) {
      if (stops(i)) found.push(all[i]);
    }
    return found;
  }

  const earlier = gather(-1, before).reverse();
  const frames = [...earlier, all[here], ...gather(1, count - 1)];
  return {
    ...shared,
    link,
    frames,
    index: earlier.length,
    tails: Object.fromEntries(Object.entries(tails).map(([id, tail]) => [id, near(tail, frames)])),
    tree: tree && around(tree, frames),
  };
}

/**
 * The index of the first frame at which a counter has a value or more, or else their number.
 * @param {Frame[]} frames
 * @param {string} counter
 * @param {bigint} value
 */
function reaching(frames, counter, value) {
  let [low, high] = [0, frames.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (countOf(frames[middle], counter) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {Held[]} frames
 * @param {number} from
 * @param {"over" | "out" | number} then
 * @returns {number}
 */
function movedOn(frames, from, then) {
  /** @param {(frame: Held) => boolean} test */
  const next = (test) => {
    const found = frames.findIndex((frame, i) => i > from && test(frame));
    return found < 0 ? frames.length : found;
  };
  if (from >= frames.length - 1) return from;
  if (typeof then === "number") return next(({ site }) => site === then);
  if (then === "over") {
    const call = [from, from + 1].find((i) => frames[i].kind === "call");
    return call === undefined ? from + 1 : movedOn(frames, call, "out");
  }
  const depth = frames[from].stack.length - (frames[from].kind === "return" ? 1 : 0);
  const call = frames[from].stack[depth - 1]?.step;
  return next(
    ({ kind, stack }) =>
      stack[depth - 1]?.step !== call || (kind === "return" && stack.length === depth),
  );
}

/**
 * @param {Frame[]} tail
 * @param {Frame[]} frames
 */
function near(tail, frames) {
  const after = (/** @type {Frame} */ frame) => reaching(tail, "step", BigInt(frame.step) + 1n);
  return tail.slice(Math.max(0, after(frames[0]) - TAIL), after(frames[frames.length - 1]));
}

/**
 * @param {Branch[]} tree
 * @param {Frame[]} frames
 */
function around(tree, frames) {
  if (tree.length <= SMALL) return tree;
  const open = new Set(frames.flatMap(({ stack }) => stack.map(({ step }) => step)));
  return tree.filter(({ parent }) => !parent || parent === tree[0].step || open.has(parent));
}
