// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit.
/** @import { Option, Takes, Written } from "../questions/wire.js" */
/** @import { Extent, Frame, Run } from "../../wire.js" */
/** @import { Showing } from "../lessons/wire.js" */

/**
 * The tallies, the answer and its reasons go only to the teacher, until they are revealed.
 * @typedef {object} Poll
 * @property {string} id
 * @property {number} round
 * @property {"open" | "closed" | "revealed"} phase
 * @property {string} kind
 * @property {string} text
 * @property {Option[]} options
 * @property {boolean} code whether the options are program text
 * @property {Takes} takes
 * @property {Record<string, string>} typeset the HTML of those of its texts that need any
 * @property {number} answered in this round
 * @property {number} [correct] how many of those are right
 * @property {Written[]} [written] the commonest first
 * @property {boolean} [cased]
 * @property {Record<string, number>} [tally]
 * @property {Record<string, number> | null} [earlier] the first round's, during the second
 * @property {string[]} [right]
 * @property {Record<string, string>} [reasons]
 * @property {string | null} [move] at a choice point, the option that is winning
 */

/**
 * @typedef {object} Room
 * @property {number} version
 * @property {string} link
 * @property {Frame} frame
 * @property {Poll | null} question
 * @property {Run} run which a push leaves out when it is as before
 * @property {Record<string, Frame[]>} tails
 * @property {Extent | null} extent None while it might give an answer away
 * @property {Showing | null} slide
 * @property {number} recalls how often the teacher has called everyone back
 * @property {boolean} ended
 */

/**
 * What those with the key get.
 * @typedef {object} LedRoom
 * @property {number} version
 * @property {string} link
 * @property {Frame} frame
 * @property {Poll | null} question
 * @property {Run} run which a push leaves out when it is as before
 * @property {Record<string, Frame[]>} tails
 * @property {Extent | null} extent None while it might give an answer away
 * @property {Showing | null} slide
 * @property {number} recalls how often the teacher has called everyone back
 * @property {boolean} ended
 * @property {boolean} blank
 * @property {string | null} next what the clicker's forward button will do
 * @property {Record<string, string>} kinds the titles of the questions that can be asked, by name
 * @property {Attempts | null} attempts while the class is on an exercise
 * @property {number} here
 * @property {boolean} reached whether another device than the server has ever joined
 * @property {string[]} names for the teacher alone
 */

/**
 * It names nobody.
 * @typedef {object} Attempts
 * @property {number} beat that shows the exercise
 * @property {number} tried
 * @property {number} solved
 * @property {Group[]} groups commonest first
 */

/**
 * All but `id`, `inputs`, `way` and `students` are of its commonest answer.
 * @typedef {object} Group
 * @property {string} id
 * @property {string} inputs
 * @property {string} way
 * @property {number} students
 * @property {string} text
 * @property {string} reason
 * @property {string} link to the failing step, if there is one
 */

export {};
