// A challenge on a slide. Everyone tries it on their own device, and the next click answers it.
/** @import { Answers, ChallengeBlock } from "./types.js" */
import { Challenge } from "../challenges/challenge.js";
import { html } from "../html.js";
import { check } from "./grading.js";

/** @param {{block: ChallengeBlock}} props */
export function ChallengeSlide({ block }) {
  const { challenge, solution } = block;
  return html`<section class="slide-challenge" aria-label=${challenge.title}
    style=${{ "--lines": challenge.lines.length }}>
    <${Challenge} key=${block.id} challenge=${challenge} revealed=${Boolean(solution)}
      submit=${(/** @type {Answers} */ answers) => check(block, answers)}
      reveal=${solution && (async () => solution)} />
  </section>`;
}
