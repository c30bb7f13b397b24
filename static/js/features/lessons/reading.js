// A lesson as a page. It is a function of the lesson, a frame source and a reader's grading, so the
// same one serves for reading, for the editor's preview, for homework and for an exported file.
/** @import { ComponentChildren, ComponentType } from "preact" */
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Source } from "../../player/core/source.js" */
/** @import { Grading } from "./grading.js" */
/** @import { Block, Lesson, Slide } from "./types.js" */
/** @import { ProseBlock } from "./wire.js" */
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { html } from "../../lib/widgets/html.js";
import { lazy } from "../../lib/widgets/lazy.js";
import { Asked } from "./asked.js";
import { ComparisonFigure } from "./comparison.js";
import { PlayerFigure } from "./figure.js";
import { scoreOf, tasksOf } from "./grading.js";
import { Note, Prose, Title } from "./prose.js";

/**
 * @typedef {object} Setting
 * @property {Source} source
 * @property {Grading} grading
 * @property {boolean} [whole] Nothing waits for an answer, as suits a teacher.
 * @property {ComponentType<{controller: Controller}>} [Tool] Stands under each player.
 * @property {ComponentType<any>} [Foot] Stands under each task, and is given its `block` and the grading.
 */

/**
 * @template B
 * @typedef {Setting & {block: B, clock: number}} BlockProps `clock` is the minute of the lecture
 *   at which the block's slide begins.
 */

/** @type {Record<Block["type"], ComponentType<any>>} */
const VIEWS = {
  prose: (/** @type {{block: ProseBlock}} */ { block }) => html`<${Prose} markup=${block.html} />`,
  note: Note,
  player: PlayerFigure,
  comparison: ComparisonFigure,
  asked: Asked,
  challenge: lazy(async () => (await import("./challenge.js")).ChallengeTask),
};

/** @param {Setting & {lesson: Lesson, children?: ComponentChildren}} props */
export function Reading({ lesson, children, ...setting }) {
  return html`<div class="lesson">
    <${Contents} slides=${lesson.slides} grading=${setting.grading} />
    <div class="lesson-column"><${Slides} slides=${lesson.slides} ...${setting} />${children}</div>
  </div>`;
}

/** @param {Setting & {slides: Slide[]}} props */
export function Slides({ slides, ...setting }) {
  const keyOf = keyMaker();
  const titled = slides.findIndex(({ title }) => title);
  let minutes = 0;
  return slides.map((slide, index) => {
    const { title, line, blocks } = slide;
    const clock = minutes;
    for (const block of slide.optional ? [] : blocks)
      minutes += block.type === "note" ? block.minutes : 0;
    return html`<section class="lesson-slide" key=${keyOf(title)} id="slide-${index + 1}" data-line=${line}>
      ${title && html`<${index === titled ? "h1" : "h2"}><${Title} slide=${slide} /><//>`}
      <${Blocks} blocks=${blocks} clock=${clock} ...${setting} />
    </section>`;
  });
}

/**
 * What follows a question on its slide tends to answer it, so it waits for the reader's prediction.
 * @param {Setting & {blocks: Block[], clock: number}} props
 */
function Blocks({ blocks, ...setting }) {
  const [skipped, setSkipped] = useState(false);
  const keyOf = keyMaker();
  const open = blocks.findIndex(
    (block) => block.type === "asked" && !setting.grading.standing(block).tried.length,
  );
  const waits = open >= 0 && !skipped && !setting.whole;
  const shown = blocks.filter((block, index) => !waits || index < open || "id" in block);
  return html`${shown.map(
    (
      block,
    ) => html`<${Fragment} key=${keyOf("id" in block ? block.id : "link" in block ? block.link : block.type)}>
      <${VIEWS[block.type]} block=${block} ...${setting} />
      ${setting.Foot && "id" in block && html`<${setting.Foot} block=${block} grading=${setting.grading} />`}
    <//>`,
  )}
    ${
      shown.length < blocks.length &&
      html`<p class="lesson-waiting">
        More follows once you have answered.${" "}
        <button type="button" onClick=${() => setSkipped(true)}>Show it now</button>
      </p>`
    }`;
}

/** Keys that come from content, so that typing above a player in the editor leaves it be. */
function keyMaker() {
  const seen = new Map();
  return (/** @type {string} */ name) =>
    `${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)} ${name}`;
}

/** @param {{slides: Slide[], grading: Grading}} props */
function Contents({ slides, grading }) {
  /** @param {Slide} slide @param {number} index */
  function entry(slide, index) {
    const { total, finished } = scoreOf(tasksOf([slide]), grading);
    const [mark, words] = finished < total ? ["○", "has a question to answer"] : ["✓", "answered"];
    return html`<li><a href="#slide-${index + 1}">
      <span>${slide.title ? html`<${Title} slide=${slide} />` : index ? `Slide ${index + 1}` : "Opening"}</span>
      ${total > 0 && html`<i role="img" aria-label=${words} data-done=${finished === total}>${mark}</i>`}
    </a></li>`;
  }
  return html`<nav class="lesson-contents" aria-label="Contents"><ol>${slides.map(entry)}</ol></nav>`;
}

/** @param {{lesson: Lesson, grading: Grading}} props */
export function Score({ lesson, grading }) {
  const { total, finished, firstTime } = scoreOf(tasksOf(lesson.slides), grading);
  if (!total) return null;
  return html`<p class="lesson-score">
    <progress max=${total} value=${finished} aria-label="Progress" />
    <span><b>${finished} of ${total}</b> finished${finished > 0 && `, ${firstTime} right first time`}</span>
  </p>`;
}
