// What the server sends about questions. The Python side is in webapp/teaching/questions.
/** @import { Count } from "../wire.js" */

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

export {};
