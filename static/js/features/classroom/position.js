// A room's place in a run, in a player's terms.
/** @import { State } from "../../player/core/state.js" */
/** @import { Excerpt } from "../../wire.js" */
/** @import { Room } from "./wire.js" */

import { amend } from "../../lib/links.js";
import { displayOf } from "../../player/core/state.js";

/** The room's link, spelled as a player spells its own. @param {Room} room */
export const linkOf = ({ run, frame, link }) =>
  amend(run.link, { step: frame.step === "0" ? null : frame.step, ...displayOf(link) });

/**
 * @param {Room} room
 * @param {string} link
 * @returns {Excerpt}
 */
export const excerptOf = ({ run, frame, tails, extent }, link) => ({
  link,
  run,
  tails,
  frames: [frame],
  index: 0,
  extent: extent ?? { last: null, reached: frame.step, totals: null, marks: [] },
  tree: null,
  cost: null,
});

/**
 * @param {State} state
 * @param {Room} room
 */
export const isAt = ({ run, frame }, room) =>
  run.link === room.run.link && frame.step === room.frame.step;

/** Whether there is an answer that must not be given away. @param {Room} room */
export const isAsking = ({ question }) => Boolean(question) && question?.phase !== "revealed";

/** A move that the class has yet to vote on is as much a question as one that is open. @param {Room} room */
export const conceals = (room) =>
  room.question ? isAsking(room) : room.frame.end?.reason === "waiting";
