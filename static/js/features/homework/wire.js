// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit.

/**
 * @typedef {"right first time" | "finished" | "answered" | "tried" | ""} Outcome
 */

/**
 * @typedef {object} Results
 * @property {string} title
 * @property {StudentResult[]} students
 * @property {TaskResult[]} tasks
 */

/**
 * @typedef {object} StudentResult
 * @property {string} sheet its id, by which the teacher can remove it
 * @property {string} name
 * @property {number} start 2 or more if this name was used before
 * @property {Outcome[]} outcomes
 * @property {number} finished
 * @property {number} first_time
 * @property {number} latest
 * @property {Record<string, string>} written their answer to each open question, by its index among
 *   the tasks
 */

/**
 * @typedef {object} TaskResult
 * @property {string} text
 * @property {string} slide
 * @property {string[]} right
 * @property {string} link
 * @property {number} tried
 * @property {number} finished
 * @property {number} first_time
 * @property {Mistake[]} mistakes commonest first
 * @property {boolean} open whether its answers are only collected
 * @property {Record<string, string>} typeset the HTML of those of its texts that need any
 */

/**
 * @typedef {object} Mistake
 * @property {string} text
 * @property {number} students
 * @property {string} reason
 * @property {string} link
 * @property {string} inputs on which a group of answers to an exercise fails
 * @property {string} way in which it does
 */

export {};
