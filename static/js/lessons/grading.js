// A reader's standing on each task, whoever does the grading.
/** @import { Grader, Lesson, Standing, Task } from "./types.js" */
import { useState } from "preact/hooks";

/** @type {Standing} */
const UNTRIED = { tried: [], finished: false };

/** @typedef {ReturnType<typeof useGrading>} Grading */

/**
 * @param {Grader} grader
 * @param {Record<string, Standing>} resumed By task id.
 */
export function useGrading(grader, resumed = {}) {
  const [standings, setStandings] = useState(resumed);
  /** @param {Task} task */
  const standing = (task) => standings[task.id] ?? UNTRIED;
  return {
    standing,
    /**
     * @param {Task} task
     * @param {string} answer
     */
    async submit(task, answer) {
      const after = await grader(task, answer, standing(task));
      setStandings((all) => ({ ...all, [task.id]: after }));
    },
  };
}

/** Grades in the browser, from the solutions that came with the lesson. @type {Grader} */
export async function ownGrader(task, answer, before) {
  const solution = task.type === "asked" ? task.solution : undefined;
  const finished = solution?.right.includes(answer) ?? true;
  const tried = [...before.tried, answer];
  return { tried, finished, reasons: solution?.reasons, solution: finished ? solution : null };
}

/** @param {Lesson["slides"]} slides */
export const tasksOf = (slides) =>
  slides.flatMap(({ blocks }) => blocks.flatMap((block) => ("id" in block ? [block] : [])));

/**
 * @param {Task[]} tasks
 * @param {Grading} grading
 */
export function scoreOf(tasks, grading) {
  const finished = tasks.map(grading.standing).filter((standing) => standing.finished);
  const firstTime = finished.filter(({ tried }) => tried.length === 1).length;
  return { total: tasks.length, finished: finished.length, firstTime };
}
