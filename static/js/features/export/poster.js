// One step as a picture that stands alone: a title, the scene, the sentence and a progress bar.
/** @import { State } from "../../player/core/state.js" */
/** @import { Scene } from "../../stage/types.js" */
/** @import { Frame } from "../../wire.js" */
import { brief } from "../../lib/numbers.js";
import { Pen, textWidth } from "../../stage/pen.js";
import { blank, paintStill } from "../../stage/still.js";
import { paletteOf } from "../../stage/theme.js";

/** The shape of a slide. */
export const POSTER = { width: 960, height: 540 };
const [MARGIN, TOP, FOOT, BAR] = [24, 40, 92, 8];
const PICTURE = { width: POSTER.width, height: POSTER.height - TOP - FOOT };
const SENTENCE_SIZES = [24, 20, 17, 14];

// Kept off the graphics card, from which each picture of a GIF would be slow to read back.
const picture = document.createElement("canvas");
picture.getContext("2d", { willReadFrequently: true });

/**
 * @typedef {object} PosterOptions
 * @property {"light" | "dark"} theme
 * @property {number} density
 * @property {number | null} progress From 0 to 1, if it is known.
 * @property {State} [from] With `t`, a moment of the motion from this state.
 * @property {number} [t]
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {State} state
 * @param {PosterOptions} options
 */
export function paintPoster(canvas, scene, state, { progress, ...options }) {
  const { width, height } = POSTER;
  const context = blank(canvas, POSTER, options.density);
  const pen = new Pen(context, paletteOf(options.theme));
  pen.box(width / 2, height / 2, width, height, { fill: "card", radius: 0 });

  paintStill(picture, scene, { ...state, lit: null }, { ...options, size: PICTURE });
  context.drawImage(picture, 0, TOP, PICTURE.width, PICTURE.height);

  const { run, frame, extent } = state;
  const flaw = run.exhibit.flaws.find(({ name }) => name === run.flaw);
  const title = flaw ? `${run.exhibit.title}, broken: ${flaw.title}` : run.exhibit.title;
  const place = `step ${brief(frame.step)}${extent.last ? ` of ${brief(extent.last)}` : ""}`;
  pen.text(title, MARGIN, 24, { size: 19, weight: 700, align: "left" });
  pen.text(place, width - MARGIN, 24, { size: 16, color: "muted", align: "right" });
  paintSentence(pen, frame.phrases, height - (FOOT + BAR) / 2);

  if (progress === null) return;
  const y = height - BAR / 2;
  pen.box(width / 2, y, width, BAR, { fill: "rule", radius: 0 });
  pen.box((width * progress) / 2, y, width * progress, BAR, { fill: "teal", radius: 0 });
}

/**
 * In the largest type at which it fits.
 * @param {Pen} pen
 * @param {Frame["phrases"]} phrases
 * @param {number} middle
 */
function paintSentence(pen, phrases, middle) {
  const most = (/** @type {number} */ size) => Math.floor((FOOT - 2 * BAR) / (size * 1.25));
  const size = SENTENCE_SIZES.find((size) => wrap(phrases, size).length <= most(size)) ?? 12;
  const lines = wrap(phrases, size).slice(0, most(size));
  lines.forEach((words, row) => {
    const y = middle + (row - (lines.length - 1) / 2) * size * 1.25;
    let x = (POSTER.width - widthOf(words)) / 2;
    for (const { text, type, width } of words) {
      pen.text(text, x, y, { ...type, align: "left" });
      x += width;
    }
  });
}

/** @param {{width: number}[]} words */
const widthOf = (words) => words.reduce((sum, { width }) => sum + width, 0);

/**
 * @param {Frame["phrases"]} phrases
 * @param {number} size
 */
function wrap(phrases, size) {
  const words = phrases.flatMap(([words, tone]) =>
    words.split(/(?= )/).map((text) => {
      const type = { size, weight: tone ? 700 : 500, color: tone ?? "ink" };
      return { text, type, width: textWidth(text, type) };
    }),
  );
  /** @type {(typeof words)[]} */
  const lines = [[]];
  for (const [i, word] of words.entries()) {
    const line = lines[lines.length - 1];
    const apart = word.text.startsWith(" ") || words[i - 1]?.text.endsWith(" ");
    if (apart && widthOf([...line, word]) > POSTER.width - 3 * MARGIN) lines.push([word]);
    else line.push(word);
  }
  return lines;
}
