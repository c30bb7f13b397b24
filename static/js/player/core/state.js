// What a player shows at one moment, and the link that names it.
/** @import { Excerpt, Frame, Input, Progress, Refusal } from "../../wire.js" */
import { amend, itemsOf, parametersOf } from "../../lib/links.js";

/** The parameters that say how a run is shown, and not which run or step. */
const DISPLAY = [
  "stride",
  "lang",
  "panels",
  "show",
  "embed",
  "predict",
  "be",
  "edit",
  "check",
  "derive",
];

/**
 * @typedef {object} Status All that is not in the link.
 * @property {boolean} playing
 * @property {number} speed In steps a second.
 * @property {{duration: number, backwards: boolean}} motion How the frame was reached.
 * @property {Progress | null} seeking A seek that is taking a while.
 * @property {(Refusal & {link: string}) | null} refusal With the link that was refused.
 * @property {string | null} illegal Why the move that the viewer last tried is not allowed.
 * @property {boolean} fixed The frames are from a file, which has no other run.
 * @property {boolean} online
 * @property {string | null} lit The check that is pointed at.
 * @property {boolean} conceal A question is open, so give away nothing of what comes next.
 * @property {string | null} unfinished A link to the editor's text, while that is not what is running.
 */

/** @typedef {ReturnType<typeof stateOf>} State */

/** @type {Status} */
export const IDLE = {
  playing: false,
  speed: 1,
  motion: { duration: 0, backwards: false },
  seeking: null,
  refusal: null,
  illegal: null,
  fixed: false,
  online: true,
  lit: null,
  conceal: false,
  unfinished: null,
};

/**
 * A state is also a scene's view.
 * @param {Excerpt} excerpt
 * @param {Record<string, string>} display
 * @param {Status} status
 */
export function stateOf({ frames, index, run, extent, tails, tree, cost }, display, status) {
  const frame = status.fixed && !status.conceal ? replayed(frames[index]) : frames[index];
  const { exhibit } = run;
  const panels = display.panels === undefined ? exhibit.opens : itemsOf(display.panels);
  const step = frame.step === "0" ? null : frame.step;
  return {
    ...status,
    refusal: status.refusal && labelled(status.refusal, exhibit.inputs),
    run,
    frame,
    extent,
    atStart: frame.step === (extent.first ?? "0"),
    atEnd: Boolean(frame.end) || frame.step === extent.last,
    tree,
    cost,
    display,
    tails: Object.fromEntries(Object.entries(tails).map(([id, tail]) => [id, upTo(tail, frame)])),
    stride: display.stride ?? exhibit.stride,
    panels: panels.filter((panel) => exhibit.panels.includes(panel)),
    overlays: itemsOf(display.show ?? ""),
    link: amend(run.link, { step, ...display }),
  };
}

/**
 * A file cannot take a move, so its frames offer none.
 * @param {Frame} frame
 * @returns {Frame}
 */
function replayed(frame) {
  if (!frame.choice) return frame;
  const { options, taken } = frame.choice;
  const move = options?.find(({ id }) => id === taken)?.text ?? taken;
  const say = move
    ? `The choice that was made here: ${move}.`
    : "A choice is due here. This file replays the run so far, and cannot go on with it.";
  return { ...frame, choice: null, say, phrases: [[say, null]] };
}

/**
 * The server calls an input by its name in the link, and the viewer knows it by its label.
 * @template {Refusal} R
 * @param {R} refusal
 * @param {Input[]} inputs
 */
function labelled(refusal, inputs) {
  const input = inputs.find(({ name }) => name === refusal.input);
  if (!input) return refusal;
  // A name that starts the message, or follows "Leave", is the field. Elsewhere it may be a noun.
  const name = new RegExp(`(^|Leave )${input.name} `, "g");
  return { ...refusal, message: refusal.message.replace(name, `$1${input.label} `) };
}

/**
 * @param {Frame[]} tail
 * @param {Frame} frame
 */
const upTo = (tail, frame) =>
  tail.filter(({ step }) => BigInt(step) <= BigInt(frame.step)).slice(-12);

/**
 * The server reads these in any case, and takes an empty one as absent, except `panels`.
 * @param {string} link
 * @returns {Record<string, string>}
 */
export const displayOf = (link) =>
  Object.fromEntries(
    Object.entries(parametersOf(link))
      .map((pair) => pair.map((text) => text.trim().toLowerCase()))
      .filter(([name, value]) => DISPLAY.includes(name) && (value || name === "panels")),
  );

/**
 * @param {Frame} frame
 * @param {string} counter Or "step".
 */
export const countOf = (frame, counter) =>
  BigInt(counter === "step" ? frame.step : (frame.counters[counter] ?? 0));
