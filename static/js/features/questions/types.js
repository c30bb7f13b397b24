// What the server sends about questions. The Python side is in webapp/teaching/questions.
/** @import { Count, Frame } from "../../wire.js" */

/**
 * All that a card needs. A question is revealed by giving it `right`.
 * @typedef {object} Shown
 * @property {string} text
 * @property {{id: string, text: string}[]} options
 * @property {boolean} [code] Whether the options are program text.
 * @property {string} [kind] "choice" is a vote on a move, in which no option is wrong.
 * @property {string[] | null} [right] Option ids.
 * @property {Record<string, string> | null} [reasons] By option id.
 */

/**
 * @typedef {object} Derived
 * @property {string} kind
 * @property {string[]} right
 * @property {Record<string, string>} reasons
 * @property {string} link At which it is asked.
 * @property {Count} step Of that link.
 * @property {string} played The link at which the run has shown the answer.
 * @property {Record<string, string>} moves At a choice point, the link that plays each option.
 */

/** @typedef {Shown & Derived} Question */

/**
 * Where the listing makes a call. An argument whose blank is null is passed as the program has it.
 * @typedef {object} Site
 * @property {number} line
 * @property {string} name
 * @property {string[]} params
 * @property {({names: string[] | null} | null)[]} blanks With no names to pick from, one is typed.
 */

/**
 * The call that a student is to be.
 * @typedef {object} Part
 * @property {string} link At the step that makes it.
 * @property {Frame} frame Of that step.
 * @property {string[]} variables The numbers that a formula may use.
 * @property {Site[]} sites
 */

/**
 * What came of a student's arguments. "alike" is not the program's answer, but has its effect.
 * @typedef {{verdict: "right" | "alike" | "wrong", message: string, frames: Frame[]}} Outcome
 */

export {};
