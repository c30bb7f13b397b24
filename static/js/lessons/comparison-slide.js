// Two runs on one clock, on a slide.
/** @import { ComparisonBlock } from "./types.js" */
import { useEffect, useMemo } from "preact/hooks";
import { Clock } from "../compare/clock.js";
import { Comparison } from "../compare/comparison.js";
import { html } from "../html.js";
import { socketSource } from "../player/source.js";
import { Awaited } from "./figure.js";
import { useOpened } from "./nearby.js";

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
