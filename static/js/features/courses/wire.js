// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit.

/**
 * @typedef {object} Course
 * @property {string} title
 * @property {string} term
 * @property {"owner" | "assistant" | "student"} role
 * @property {string} name of the assistant or the student
 * @property {string[]} weeks
 * @property {Item[]} items
 * @property {Assistant[]} assistants for the owner
 * @property {number} kept_until
 * @property {number | null} was_to_expire when, if that was near and only this visit put it off
 */

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {"lecture" | "lesson" | "room" | "homework"} kind
 * @property {string} target its own id or code
 * @property {number} week
 * @property {string} title
 * @property {number} time when a class began, or anything else was added
 * @property {boolean} shown to students
 * @property {boolean} withheld of a lesson, until its homework's answers are released
 * @property {string} key for staff, to this item alone
 * @property {number} came to a class
 * @property {Terms | null} terms of an assignment, with a student's own extension
 * @property {number} out_of
 * @property {Mark | null} mark a student's own
 */

/**
 * @typedef {object} Marks
 * @property {MarkColumn[]} columns
 * @property {MarkRow[]} students
 */

/**
 * @typedef {object} Work
 * @property {Mark} mark
 * @property {number} out_of
 * @property {string} note
 * @property {number | null} extension
 * @property {TaskWork[]} tasks
 */

/**
 * @typedef {object} Understood
 * @property {RosterEntry[]} students
 * @property {RosterEntry[]} dropped
 * @property {string[]} columns that are kept
 * @property {string[]} notes
 */

/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} name
 * @property {string} email
 * @property {boolean} opened whether they have used their link
 * @property {boolean} dropped
 */

/**
 * @typedef {object} TaskSummary
 * @property {string} id
 * @property {string} text
 * @property {number} points
 * @property {string} warning if its answer can be looked up
 * @property {Record<string, string>} typeset the HTML of its text, if that needs any
 */

/**
 * @typedef {object} Assistant
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} Terms
 * @property {number | null} due
 * @property {number | null} release of the answers, after which no attempt is taken
 * @property {"flag" | "refuse"} late
 * @property {number | null} attempts at each task that has no options
 * @property {number} option_attempts
 * @property {Record<string, number>} points by task, in place of what the lesson says
 */

/**
 * @typedef {object} Mark
 * @property {number} [points] null while there is no work, and it is not yet due
 * @property {boolean} [handed_in]
 * @property {boolean} [late]
 * @property {boolean} [missing]
 * @property {boolean} [waiting] for an attempt to be graded
 * @property {boolean} [changed] by a teacher
 * @property {boolean} [extended]
 */

/**
 * @typedef {object} MarkColumn
 * @property {string} id
 * @property {string} title
 * @property {Terms} terms
 * @property {Record<string, number>} worth by task
 * @property {number} out_of
 */

/**
 * @typedef {object} MarkRow
 * @property {string} id
 * @property {string} name
 * @property {Record<string, string>} fields
 * @property {Mark[]} marks
 */

/**
 * @typedef {object} TaskWork
 * @property {string} id
 * @property {string} text
 * @property {number} points
 * @property {boolean} open whether it is only collected
 * @property {Tried[]} attempts
 */

/**
 * @typedef {object} RosterEntry
 * @property {string} id
 * @property {string} name
 * @property {"added" | "kept" | "returned" | "dropped"} change
 * @property {string} [key] only when it is made
 */

/**
 * @typedef {object} Tried
 * @property {number} number
 * @property {number} time
 * @property {boolean} late
 * @property {string} state
 * @property {boolean} correct
 * @property {string | Record<string, string>} answer in words, or a program's text by gap
 * @property {string} reason
 * @property {string} link to the step that shows it right or wrong, or empty
 */

export {};
