// A lesson's slide in a room: its words, and under them the room's player or the slide's own figure.
/** @import { ComponentChildren } from "preact" */
/** @import { Showing } from "./wire.js" */
import { useLayoutEffect } from "preact/hooks";
import { useSize } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { lazy } from "../../lib/widgets/lazy.js";
import { Prose } from "./prose.js";

/** @type {Record<string, import("preact").FunctionComponent<any>>} */
const FIGURES = {
  comparison: lazy(async () => (await import("./comparison.js")).ComparisonSlide),
  challenge: lazy(async () => (await import("./challenge.js")).ChallengeSlide),
};

const SMALLEST = 0.55;

/** With no slide, it is just the player. @param {{slide: Showing | null, children: ComponentChildren}} props */
export function OnSlide({ slide, children }) {
  const figure = slide?.figure;
  return html`${slide && html`<${SlideText} slide=${slide} alone=${!slide.pictured && !figure} />`}
    ${figure && html`<${FIGURES[figure.type]} block=${figure} click=${slide?.click} />`}
    ${(!slide || slide.pictured) && children}`;
}

/**
 * Nobody can scroll a projector with a clicker, so words that do not fit are made smaller.
 * @param {{slide: Showing, alone?: boolean}} props
 */
export function SlideText({ slide: { title, prose, caption, number, count }, alone = false }) {
  const [sheet, { width }] = useSize();
  useLayoutEffect(() => {
    const { current: box } = sheet;
    for (let fit = 1; box && fit >= SMALLEST; fit -= 0.05) {
      box.style.setProperty("--fit", String(fit));
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }, [title, String(prose), caption, alone, width]);
  return html`<section class="slide" ref=${sheet} data-alone=${alone} aria-label="Slide" tabindex="0">
    <header>
      <h2 aria-live="polite">${title}</h2>
      <span class="aside">${number} / ${count}</span>
    </header>
    ${prose.map((markup) => html`<${Prose} markup=${markup} />`)}
    ${caption && html`<p class="slide-caption">${caption}</p>`}
  </section>`;
}
