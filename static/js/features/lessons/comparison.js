// Two runs on one clock in a lesson: in the flow of its text, or on a slide.
/** @import { BlockProps } from "./reading.js" */
/** @import { ComparisonBlock } from "./wire.js" */

import { useEffect, useMemo } from "preact/hooks";
import { amend, ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { socketSource } from "../../player/core/source.js";
import { Clock } from "../compare/clock.js";
import { Comparison } from "../compare/comparison.js";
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

/** In a room, the teacher's clicks drive the clock. @param {{block: ComparisonBlock, click: number}} props */
export function ComparisonSlide({ block: { a, b }, click }) {
  const { opened, error } = useOpened((signal) => Clock.open(socketSource, a, b, signal), a + b);
  const made = useMemo(() => ({ clicks: 0 }), [opened]);
  useEffect(() => {
    if (opened && click !== made.clicks) opened.move(click - made.clicks);
    made.clicks = click;
  }, [opened, click]);
  return html`<div class="slide-figure">
    ${opened ? html`<${Comparison} clock=${opened} passive />` : html`<${Awaited} error=${error} />`}
  </div>`;
}
