// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit.

/**
 * A beat of a lecture, as a room carries it.
 * @typedef {object} Showing
 * @property {string} course the lesson's title
 * @property {string} title
 * @property {string} html of the title, if it has maths or code
 * @property {number} number of the slide, from 1
 * @property {number} count
 * @property {string[]} prose the passages that have been shown so far, as HTML
 * @property {boolean} pictured whether the room's run is on show
 * @property {string} caption
 * @property {any | null} figure the comparison or challenge that is on show in its place
 * @property {number} click how often the figure has been stepped
 * @property {string} [lesson] for leaders
 * @property {Heading[]} [outline] for leaders
 * @property {Heading} [optional] for leaders: what the clicker will next pass over
 * @property {NoteBlock[]} [notes] for the teacher alone
 * @property {number} [clock] the minute at which the slide is due, for the teacher
 */

/**
 * @typedef {object} NoteBlock
 * @property {"note"} type
 * @property {number} line in the source, from 1
 * @property {string} html
 * @property {number} minutes
 */

/**
 * @typedef {object} ProseBlock
 * @property {"prose"} type
 * @property {number} line in the source, from 1
 * @property {string} html
 */

/**
 * @typedef {object} PlayerBlock
 * @property {"player"} type
 * @property {number} line in the source, from 1
 * @property {string} link
 * @property {string} caption
 * @property {number} clicks how many times a clicker steps it before the lecture moves on
 */

/**
 * @typedef {object} ComparisonBlock
 * @property {"comparison"} type
 * @property {number} line in the source, from 1
 * @property {string} a
 * @property {string} b
 * @property {string} caption
 * @property {number} clicks
 */

/**
 * @typedef {object} Problem
 * @property {number} line
 * @property {string} message
 */

/**
 * What may not be read as its author meant. Unlike a problem, it is no bar to saving.
 * @typedef {object} Warning
 * @property {number} line
 * @property {string} message
 * @property {Offer | null} offer
 */

/**
 * @typedef {object} Heading
 * @property {string} title
 * @property {number} beat at which its slide opens
 */

/**
 * A change to one line, which the editor makes at a press.
 * @typedef {object} Offer
 * @property {string} label
 * @property {string} old
 * @property {string} new
 */

export {};
