// A lesson's slide in a room: its words, and under them the room's player or the slide's own figure.
/** @import { ComponentChildren } from "preact" */
/** @import { Showing } from "./wire.js" */
import { useLayoutEffect } from "preact/hooks";
import { useSize } from "../../lib/widgets/hooks.js";
import { html } from "../../lib/widgets/html.js";
import { lazy } from "../../lib/widgets/lazy.js";
import { Prose, Title } from "./prose.js";

/** @type {Record<string, import("preact").FunctionComponent<any>>} */
const FIGURES = {
  comparison: lazy(async () => (await import("./comparison.js")).ComparisonSlide),
  challenge: lazy(async () => (await import("./challenge-slide.js")).ChallengeSlide),
};

/** Columns and a share of the usual size, from the most legible down. */
const LAYOUTS = [
  ...[1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55].map((fit) => [1, fit]),
  ...[0.7, 0.65, 0.6, 0.55, 0.5, 0.45, 0.4].flatMap((fit) => [
    [2, fit],
    [1, fit],
  ]),
  ...[0.5, 0.45, 0.4, 0.35, 0.3, 0.25, 0.2].flatMap((fit) => [
    [2, fit],
    [3, fit],
    [1, fit],
  ]),
];

/** With no slide, it is just the player. @param {{slide: Showing | null, children: ComponentChildren}} props */
export function OnSlide({ slide, children }) {
  const figure = slide?.figure;
  return html`${slide && html`<${SlideText} slide=${slide} alone=${!slide.pictured && !figure} />`}
    ${figure && html`<${FIGURES[figure.type]} block=${figure} click=${slide?.click} />`}
    ${(!slide || slide.pictured) && children}`;
}

/**
 * Nobody can scroll a projector with a clicker, so words that do not fit are made smaller, and
 * then set in columns.
 * @param {{slide: Showing, alone?: boolean}} props
 */
export function SlideText({ slide, alone = false }) {
  const { title, prose, caption, number, count } = slide;
  const [sheet, { width }] = useSize();
  useLayoutEffect(() => {
    const { current: box } = sheet;
    if (!box) return;
    const life = new AbortController();
    fit(box);
    // A picture has no size until it has come, and a folded call-out may be opened.
    for (const event of ["load", "toggle"])
      box.addEventListener(event, () => fit(box), { capture: true, signal: life.signal });
    addEventListener("resize", () => fit(box), life);
    return () => life.abort();
  }, [title, String(prose), caption, alone, width]);
  return html`<section class="slide" ref=${sheet} data-alone=${alone} aria-label="Slide" tabindex="0">
    <header>
      <h2 aria-live="polite"><${Title} slide=${slide} /></h2>
      <span class="aside">${number} / ${count}</span>
    </header>
    ${prose.length > 0 && html`<div class="slide-words">${prose.map((markup) => html`<${Prose} markup=${markup} />`)}</div>`}
    ${caption && html`<p class="slide-caption">${caption}</p>`}
  </section>`;
}

/** On a phone, a slide is as tall as it needs, and a wide listing scrolls. @param {HTMLElement} box */
function fit(box) {
  const wide = box.closest(".screen")
    ? [...box.querySelectorAll("pre, math[display=block], .prose")]
    : [];
  for (const [columns, share] of LAYOUTS) {
    box.style.setProperty("--fit", String(share));
    box.style.setProperty("--slide-columns", String(columns));
    const clipped = wide.some((each) => each.scrollWidth > each.clientWidth + 1);
    if (!clipped && box.scrollHeight <= box.clientHeight + 1) break;
  }
}
