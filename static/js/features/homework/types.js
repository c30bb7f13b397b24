// Results as the server sends them. The Python side is in webapp/teaching/homework/results.py.

/** @typedef {"right first time" | "finished" | "tried" | ""} Outcome */

/**
 * @typedef {object} StudentResult
 * @property {string} name
 * @property {number} start 2 or more if this name was used before.
 * @property {Outcome[]} outcomes One for each task.
 * @property {number} finished
 * @property {number} first_time
 * @property {number} latest In seconds since 1970.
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
 * @property {{text: string, students: number, reason: string, link: string}[]} mistakes
 */

/** @typedef {{title: string, students: StudentResult[], tasks: TaskResult[]}} Results */

export {};
