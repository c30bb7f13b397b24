// What a scene needs to know of a frame: its checks, its choice, and what led up to it.
/** @import { View } from "../../stage/types.js" */
/** @import { Frame } from "../../wire.js" */

/**
 * @param {Frame} frame
 * @param {string} [name] By default, any check.
 */
export const fails = ({ checks }, name) =>
  checks.some((check) => check.holds === false && (name ?? check.name) === check.name);

/** Whether the run ends here, and has failed a check on its way. @param {Frame} frame */
export const endsBroken = ({ end, counters }) =>
  Boolean(end) && end?.reason !== "waiting" && counters.failures !== "0";

/** Whether the run ends here, and every check on its way was true. @param {Frame} frame */
export const succeeds = (frame) => frame.end?.reason === "done" && !endsBroken(frame);

/**
 * The calls of the recursion. A viewer's own program has others on its stack, and its own names.
 * @type {(frame: Frame) => Frame["stack"]}
 */
export const callsOf = ({ state, stack }) => state.$calls ?? stack;

/** The kind of step, where only the recursion's own calls and returns count. @param {Frame} frame */
export const turnOf = ({ state, kind }) => (state.$calls ? state.$turn : kind);

/** The names of the checks that speak of the state, and not of progress. @param {Frame} frame */
export const claimsOf = ({ checks }) =>
  checks.filter(({ role }) => role !== "measure").map(({ name }) => name);

/**
 * The checks whose quantifiers range over an array.
 * @param {Frame} frame
 * @param {string | number} array
 */
export const rangesOver = ({ checks }, array) =>
  checks.filter(({ region }) => region?.array === array && "from" in region);

/** The runs of cells that a quantifier reads. @type {(check: Frame["checks"][0]) => [number, number][]} */
export const spansOf = ({ region }) => region.spans ?? [[region.from, region.to]];

/** What a quantifier says of each value in its range. @param {string} formula */
export const termOf = (formula) => formula.slice(formula.lastIndexOf(":") + 1).trim();

/** The ids among which the viewer may choose at this frame. @param {Frame} frame */
export const optionsOf = ({ choice }) => choice?.options?.map(({ id }) => id) ?? [];

/**
 * The last few frames at which a counter rose, up to the one shown.
 * @param {View} view
 * @param {string} counter
 */
export const latest = ({ tails, frame }, counter) =>
  (tails[counter] ?? []).filter(({ step }) => BigInt(step) <= BigInt(frame.step));

/** The overlay with which a game shows what each move is worth. */
export const overlays = [{ id: "best", text: "Show best play" }];

/** @param {View} view */
export const showsBest = (view) => Boolean(view.overlays?.includes("best")) && !view.conceal;
