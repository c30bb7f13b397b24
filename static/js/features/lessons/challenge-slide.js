// An exercise on a slide. Everyone tries it on their own device, and the next click answers it.
/** @import { Answers, ChallengeBlock } from "./types.js" */
import { send } from "../../lib/connection.js";
import { recall, remember } from "../../lib/storage.js";
import { html } from "../../lib/widgets/html.js";
import { Challenge } from "../challenges/challenge.js";

/** @param {{block: ChallengeBlock}} props */
export function ChallengeSlide({ block }) {
  const { id, challenge, solution } = block;
  // The teacher may show something else meanwhile, and then come back.
  const key = `answers.${location.pathname}.${id}`;
  const long = challenge.holes.filter((hole) => hole.long).length;
  return html`<section class="slide-challenge" aria-label=${challenge.title || "Exercise"}
    style=${{ "--lines": challenge.lines.length + 4 * long }}>
    <${Challenge} key=${id} challenge=${challenge} revealed=${Boolean(solution)}
      draft=${JSON.parse(recall(key) ?? "{}")}
      keep=${(/** @type {Answers} */ answers) => remember(key, JSON.stringify(answers))}
      submit=${async (/** @type {Answers} */ answers) => (await send("attempt", { task: id, answers })).grade}
      reveal=${solution && (async () => solution)} />
  </section>`;
}
