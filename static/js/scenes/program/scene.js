// Any program: its variables, its arrays, and the calls or iterations that led here.
/** @import { Area, Layout, Size, View } from "../../stage/types.js" */

import { textWidth } from "../../stage/pen.js";
import { box, tag, text } from "../../stage/shapes.js";
import { rangesOver, spansOf } from "../parts/frames.js";
import { array } from "./array.js";
import { tiles } from "./tiles.js";
import { trace } from "./trace.js";
import { arraysOf, scalarsOf, spelled, variablesOf } from "./values.js";

const MOST_ARRAYS = 4;

/** @type {(view: View, size: Size) => Layout} */
export function layout(view, size) {
  if (view.thumbnail && view.run.exhibit.blank) return invitation(size);
  const { frame, run } = view;
  const arrays = arraysOf(frame).slice(0, MOST_ARRAYS);
  const scalars = scalarsOf(frame).length;
  const recursive = run.exhibit.panels.includes("stack");
  const traced =
    !view.thumbnail &&
    !arrays.length &&
    run.constants.program.loops.length > 0 &&
    "iterations" in view.tails;
  const margin = size.width < 520 ? 8 : 22;
  const top = recursive ? 42 : margin;
  const area = { left: margin, top, width: size.width - 2 * margin };
  const height = size.height - top - margin;
  if (!scalars && !arrays.length) {
    const words = recursive ? "No variables here." : "Variables appear here as you write.";
    const middle = { x: size.width / 2, y: size.height / 2, fit: area.width };
    return [
      calls(view, { ...area, height }),
      text("none", { ...middle, text: words, size: 19, color: "muted" }),
    ];
  }
  const share = scalars * 76 > area.width ? 0.42 : 0.27;
  const upper = !arrays.length && !traced ? height : scalars && Math.max(48, height * share);
  const each = (height - upper) / arrays.length;
  return [
    calls(view, { ...area, height }),
    scalars > 0 && tiles(view, { ...area, height: upper }),
    traced && trace(view, { ...area, top: top + upper + 12, height: height - upper - 12 }),
    arrays.map((one, i) =>
      array(view, one, { ...area, top: top + upper + i * each, height: each }),
    ),
  ];
}

/** The innermost calls that there is room for. The locals below are the last one's. @type {(view: View, area: Area) => Layout} */
function calls({ frame: { stack } }, { left, width }) {
  const tags = stack.slice(-8).map(({ name, args, step, result }, i, shown) => {
    const call = `${name}(${Object.values(args).map(spelled).join(", ")})`;
    const words = result === undefined ? call : `${call} = ${result}`;
    return tag(`call ${step}`, {
      text: words.length > 36 ? `${name}(…)` : words,
      x: 0,
      y: 24,
      align: "left",
      tone: "teal",
      solid: i === shown.length - 1,
      mono: true,
      size: 14,
    });
  });
  const widthOf = () => tags.reduce((sum, { w = 0 }) => sum + w + 6, 0);
  while (tags.length > 1 && widthOf() > width - 24) tags.shift();
  const hidden = tags.length < stack.length;
  let x = left + (hidden ? 24 : 0);
  return [
    hidden && text("callers", { text: "…", x: left + 10, y: 24, color: "muted" }),
    tags.map((shape) => {
      x += (shape.w ?? 0) + 6;
      return { ...shape, x: x - (shape.w ?? 0) - 6 };
    }),
  ];
}

/** @type {(size: Size) => Layout} */
function invitation({ width, height }) {
  const type = { size: Math.min(17, height / 6), mono: true };
  const [letter, pitch] = [textWidth("0", type), type.size * 1.6];
  const left = width / 2 - 8.5 * letter;
  /** @type {(words: string, column: number, row: number, weight?: number) => Layout} */
  const put = (words, column, row, weight = 400) =>
    text(words, {
      ...type,
      text: words,
      weight,
      align: "left",
      x: left + column * letter,
      y: height / 2 + row * pitch,
    });
  return [
    put("do", 0, -1, 700),
    put("x ≠ y →", 3, -1),
    put("your idea here", 2, 0),
    box("cursor", { x: left + 16.5 * letter, y: height / 2, w: 3, h: pitch * 0.85, fill: "teal" }),
    put("od", 0, 1, 700),
  ];
}

/** @param {View} view */
export function describe(view) {
  const values = variablesOf(view.frame).map(({ name, value }) =>
    value === null ? `${name} has no value yet.` : `${name} is ${spelled(value)}.`,
  );
  const bands = arraysOf(view.frame).flatMap(({ name }) =>
    rangesOver(view.frame, name)
      .filter(({ region, holds }) => holds && region.from < region.to)
      .map((check) => {
        const cells = spansOf(check).map(([from, to]) => `${name}[${from}] to ${name}[${to - 1}]`);
        return `From ${cells.join(", and ")}: ${check.words || check.formula}.`;
      }),
  );
  return [...values, ...bands].join(" ") || "There are no variables here.";
}
