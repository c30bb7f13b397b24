// Two runs on one clock, in the flow of a lesson.
/** @import { BlockProps } from "./reading.js" */
/** @import { ComparisonBlock } from "./types.js" */
import { Clock } from "../compare/clock.js";
import { Comparison } from "../compare/comparison.js";
import { html } from "../html.js";
import { amend, ROOT } from "../site/links.js";
import { Awaited } from "./figure.js";
import { useNearby, useOpened } from "./nearby.js";

/** @param {BlockProps<ComparisonBlock>} props */
export function ComparisonFigure({ block: { a, b, caption }, source }) {
  const [frame, near] = useNearby();
  const link = amend("/compare", { a, b });
  const { opened, error } = useOpened((signal) => Clock.open(source, a, b, signal), near && link);
  return html`<figure class="lesson-figure" ref=${frame}>
    <div class="lesson-player tall">
      ${opened ? html`<${Comparison} clock=${opened} />` : html`<${Awaited} error=${error} />`}
    </div>
    <figcaption>
      <span>${caption}</span>
      ${!source.fixed && html`<a href=${ROOT + link} target="_blank">Open the comparison</a>`}
    </figcaption>
  </figure>`;
}
