// Sending answers to be graded, one attempt at a time.
/** @import { Refusal } from "../wire.js" */
/** @import { Grade } from "./skeleton.js" */
import { useState } from "preact/hooks";

/** @typedef {{busy?: boolean, grade?: Grade, refusal?: Refusal}} Outcome */

/** @param {(answers: Record<string, string>) => Promise<Grade>} grader Rejects with a `Refused`. */
export function useAttempt(grader) {
  const [outcome, setOutcome] = useState(/** @type {Outcome} */ ({}));

  /** @param {Record<string, string>} answers */
  async function attempt(answers) {
    if (outcome.busy) return;
    setOutcome({ busy: true });
    /** @type {Outcome} */
    const result = await grader(answers).then(
      (grade) => ({ grade }),
      ({ input, message }) => ({ refusal: { input, message } }),
    );
    setOutcome(result);
    return result.grade;
  }

  return { ...outcome, attempt };
}
