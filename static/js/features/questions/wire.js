// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit.
/** @import { Frame } from "../../wire.js" */

/**
 * Only `kind`, `text`, `options`, `code`, `takes`, `link` and `step` precede the answer.
 * @typedef {object} Question
 * @property {string} kind
 * @property {string} text
 * @property {Option[]} options
 * @property {string[]} right option ids, or with no options the answers as the teacher wrote them
 * @property {Record<string, string>} reasons for every option id, or every such answer
 * @property {string} link at which it is asked
 * @property {string} step of that link
 * @property {string} played the link at which the run has shown the answer
 * @property {boolean} code whether the options are program text
 * @property {Record<string, string>} moves at a choice point, the link that plays each option
 * @property {Takes} takes
 * @property {boolean} cased whether capitals matter in a typed answer
 * @property {Record<string, string>} typeset the HTML of each of its texts that has maths, code or
 *   emphasis
 */

/**
 * The call that the student is to be.
 * @typedef {object} Part
 * @property {string} link at the step that makes it
 * @property {Frame} frame of that step
 * @property {string[]} variables the numbers that a formula may use
 * @property {Site[]} sites
 * @property {string[]} lines of its routine, from the frame's line on, with "…" for what it passes
 */

/**
 * What came of a student's arguments. "alike" is not the program's, but has its effect.
 * @typedef {object} Outcome
 * @property {"right" | "alike" | "wrong"} verdict
 * @property {string} message
 * @property {Frame[]} frames
 */

/**
 * One option, all the right ones, or something typed. An open answer is only collected.
 * @typedef {"one" | "all" | "number" | "text" | "open"} Takes
 */

/**
 * An answer that was typed, with all that differ from it only in spelling.
 * @typedef {object} Written
 * @property {string} text
 * @property {number} count
 * @property {boolean} right
 */

/**
 * @typedef {object} Option
 * @property {string} id
 * @property {string} text
 */

/**
 * Where the listing makes a call. An argument with no blank is passed as the program has it.
 * @typedef {object} Site
 * @property {number} line
 * @property {string} name
 * @property {string[]} params
 * @property {(Blank | null)[]} blanks
 */

/**
 * @typedef {object} Blank
 * @property {string[] | null} names to pick from; with none, a formula is typed
 */

export {};
