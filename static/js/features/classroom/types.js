// What the server sends about a room. The Python side is webapp/web/rooms/views.py.
/** @import { Entry } from "../../player/header.js" */
/** @import { Shown } from "../questions/types.js" */
/** @import { Extent, Frame, Run } from "../../wire.js" */

/**
 * The tallies, the answer and its reasons come only to the teacher, until they are revealed.
 * @typedef {object} Voting
 * @property {string} id
 * @property {1 | 2} round
 * @property {"open" | "closed" | "revealed"} phase
 * @property {number} answered In this round.
 * @property {Record<string, number>} [tally]
 * @property {Record<string, number> | null} [earlier] The first round's, during the second.
 * @property {string | null} [move] At a choice point, the option that is winning.
 */

/** @typedef {Shown & Voting} Poll */

/**
 * @typedef {object} Room
 * @property {number} version
 * @property {string} link
 * @property {Frame} frame
 * @property {Poll | null} question
 * @property {Run} run A push leaves it out when it is as before.
 * @property {Record<string, Frame[]>} tails
 * @property {Extent | null} extent Null while it might give an answer away.
 * @property {import("../lessons/types.js").Showing | null} slide
 * @property {number} recalls How often the teacher has called everyone back.
 * @property {boolean} ended
 */

/**
 * @typedef {object} Leading What those with the key get as well.
 * @property {boolean} blank
 * @property {string | null} next What the clicker's forward button will do.
 * @property {Record<string, string>} kinds The titles of the questions that can be asked, by name.
 * @property {number} here
 * @property {boolean} reached Whether another device than the server has ever joined.
 * @property {string[]} names For the teacher alone.
 */

/** @typedef {Room & Leading} LedRoom */
/** @typedef {{url: string, qr: string, site: string, reach: "local" | "private" | "public"}} Invitation */
/** @typedef {{code: string, invitation: Invitation, exhibits: Entry[], days: number}} Boot */

export {};
