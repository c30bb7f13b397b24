// What a card shows, whether the question comes from a run, a lesson or a class.

/**
 * All that a card needs. A question is revealed by giving it `right`.
 * @typedef {object} Shown
 * @property {string} text
 * @property {{id: string, text: string}[]} options
 * @property {boolean} [code] Whether the options are program text.
 * @property {string} [kind] "choice" is a vote on a move, in which no option is wrong.
 * @property {import("./wire.js").Takes} [takes]
 * @property {Record<string, string>} [typeset] The HTML of those of its texts that need any.
 * @property {boolean} [cased] Whether capitals matter in a typed answer.
 * @property {import("./wire.js").Written[]} [written] What a class has typed.
 * @property {number} [answered] How many of a class have answered.
 * @property {number} [correct] How many of those are right.
 * @property {string[] | null} [right] Option ids, or the right answers if it has no options.
 * @property {Record<string, string> | null} [reasons] By option id.
 */

export {};
