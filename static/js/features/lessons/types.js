// A lesson as the server sends it. The Python side is in webapp/teaching/lessons.
/** @import { ComparisonBlock, NoteBlock, PlayerBlock, ProseBlock } from "./wire.js" */

/**
 * @typedef {object} ChallengeBlock
 * @property {"challenge"} type
 * @property {number} line
 * @property {string} id Empty in a file, which cannot grade it.
 * @property {string} name Of one of ours, and otherwise empty.
 * @property {object} [source] Of a teacher's own, wherever its model may be seen.
 * @property {{sound: boolean, message: string, link: string}} [review] Of its model, in the editor.
 * @property {import("../challenges/challenge.js").PosedChallenge} challenge
 * @property {import("../challenges/challenge.js").Solution} [solution] Absent in homework, and in a
 *   room until the teacher shows it.
 */

/** @typedef {Record<string, string>} Answers What is written in each hole of a challenge. */

/**
 * @typedef {object} AskedBlock
 * @property {"asked"} type
 * @property {number} line
 * @property {string} id
 * @property {import("../questions/types.js").Shown & {link: string}} question
 * @property {boolean} [optional] Whether a lecture's clicker passes over it.
 * @property {boolean} pictured Whether it shows its link's picture, and not only follows it.
 * @property {Solution} [solution] Absent in homework.
 */

/**
 * @typedef {object} Solution
 * @property {string[]} right
 * @property {Record<string, string>} reasons
 * @property {boolean} cased
 * @property {Record<string, string>} typeset
 * @property {string} played The link at which the run has shown the answer.
 * @property {Record<string, string>} moves At a choice point, the link that plays each option.
 */

/** @typedef {AskedBlock | ChallengeBlock} Task */
/** @typedef {ProseBlock | NoteBlock | PlayerBlock | ComparisonBlock | Task} Block */
/** @typedef {{title: string, html?: string, line: number, optional?: boolean, blocks: Block[]}} Slide */
/** @typedef {{title: string, minutes: number, slides: Slide[]}} Lesson */

/**
 * How far a reader has got with a task.
 * @typedef {object} Standing
 * @property {any[]} tried Their answers, in order: options' ids, or a challenge's `Answers`.
 * @property {boolean} finished Whether the last was right.
 * @property {Record<string, string>} [reasons] For the options that they tried.
 * @property {Record<string, string>} [typeset] The HTML of those reasons.
 * @property {boolean} [closed] For marks, whether no more attempts are taken.
 * @property {any} [sent] For marks, the latest answer as it was typed, even if it is not yet graded.
 * @property {any} [solution] The task's own `solution`, once it is finished.
 * @property {import("../workbench/skeleton.js").Grade} [grade] Of the answer just sent to a challenge.
 */

/** @typedef {(task: Task, answer: string | Answers, before: Standing) => Promise<Standing>} Grader */

export {};
