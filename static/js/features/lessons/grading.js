// A reader's standing on each task, whoever does the grading.
/** @import { Grade } from "../workbench/skeleton.js" */
/** @import { Answers, ChallengeBlock, Grader, Lesson, Standing, Task } from "./types.js" */
import { useState } from "preact/hooks";
import { ask } from "../../lib/api.js";
import { isRight } from "../questions/answers.js";

/** @type {Standing} */
const UNTRIED = { tried: [], finished: false };

/**
 * Where attempts are counted, `run` gives a link to an answer's program, and uses up none.
 * `drafts` is the name under which the browser keeps what this student has typed and not sent.
 * @typedef {ReturnType<typeof useGrading> & {drafts?: string, run?: (task: Task, answer: Answers) => Promise<string>}} Grading
 */

/**
 * @param {Grader} grader
 * @param {Record<string, Standing>} resumed By task id.
 * @param {(task: ChallengeBlock) => Promise<Grade>} gradeStart Grades an exercise as it starts, which is no attempt.
 */
export function useGrading(grader, resumed = {}, gradeStart = (task) => check(task, {})) {
  const [standings, setStandings] = useState(resumed);
  /** @param {Task} task */
  const standing = (task) => standings[task.id] ?? UNTRIED;
  return {
    standing,
    gradeStart,
    /**
     * @param {Task} task
     * @param {string | Answers} answer
     */
    async submit(task, answer) {
      const after = await grader(task, answer, standing(task));
      setStandings((all) => ({ ...all, [task.id]: after }));
      return after;
    },
  };
}

/** The server's grade, which it does not keep. @type {(task: ChallengeBlock, answers: Answers) => Promise<Grade>} */
const check = ({ name, source }, answers) =>
  name
    ? ask(`/api/challenges/${name}`, { json: { answers } })
    : ask("/api/exercises/attempts", { json: { exercise: source, answers } });

/** Keeps the standing in the browser. A question's solution came with the lesson. @type {Grader} */
export async function ownGrader(task, answer, before) {
  const tried = before.finished ? before.tried : [...before.tried, answer];
  if (task.type === "challenge") {
    const grade = await check(task, /** @type {Answers} */ (answer));
    return { tried, finished: before.finished || grade.passed, grade };
  }
  const { question, solution } = task;
  if (question.takes === "open") return { tried: [answer], finished: true, solution };
  const finished = isRight({ ...question, ...solution }, String(answer));
  const { reasons, typeset } = solution ?? {};
  return { tried, finished, reasons, typeset, solution: finished ? solution : null };
}

/** @param {Lesson["slides"]} slides */
export const tasksOf = (slides) =>
  slides.flatMap(({ blocks }) =>
    blocks.flatMap((block) => ("id" in block && block.id ? [block] : [])),
  );

/**
 * @param {Task[]} tasks
 * @param {Grading} grading
 */
export function scoreOf(tasks, grading) {
  const finished = tasks.filter((task) => grading.standing(task).finished);
  const marked = finished.filter(
    (task) => !(task.type === "asked" && task.question.takes === "open"),
  );
  const firstTime = marked.filter((task) => grading.standing(task).tried.length === 1).length;
  return { total: tasks.length, finished: finished.length, firstTime };
}
