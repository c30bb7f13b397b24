// What a scene needs to know of a frame's checks and choices.
/** @import { Frame } from "../wire.js" */

/**
 * @param {Frame} frame
 * @param {string} [name] By default, any check.
 */
export const fails = ({ checks }, name) =>
  checks.some((check) => check.holds === false && (name ?? check.name) === check.name);

/** The ids among which the viewer may choose at this frame. @param {Frame} frame */
export const optionsOf = ({ choice }) => choice?.options?.map(({ id }) => id) ?? [];
