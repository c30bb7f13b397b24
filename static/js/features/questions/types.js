// What a card shows, whether the question comes from a run, a lesson or a class.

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

export {};
