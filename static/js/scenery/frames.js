// What a scene needs to know of a frame: its checks, its choice, and what led up to it.
/** @import { View } from "../stage/types.js" */
/** @import { Frame } from "../wire.js" */

/**
 * @param {Frame} frame
 * @param {string} [name] By default, any check.
 */
export const fails = ({ checks }, name) =>
  checks.some((check) => check.holds === false && (name ?? check.name) === check.name);

/** The ids among which the viewer may choose at this frame. @param {Frame} frame */
export const optionsOf = ({ choice }) => choice?.options?.map(({ id }) => id) ?? [];

/**
 * The last few frames at which a counter rose, up to the one shown.
 * @param {View} view
 * @param {string} counter
 */
export const latest = ({ tails, frame }, counter) =>
  (tails[counter] ?? []).filter(({ step }) => BigInt(step) <= BigInt(frame.step));
