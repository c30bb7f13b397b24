// A pebble, whose shape says its colour too: red is round, white is square and blue is a diamond.
/** @import { Pen } from "../../stage/pen.js" */
/** @import { Placed } from "../../stage/types.js" */
import { kind } from "../../stage/shapes.js";

/** @typedef {keyof typeof LOOKS} Colour */

const SPAN = 40;
const LOOKS = {
  red: {
    paint: { fill: "red-fill", stroke: "red" },
    outline: new Path2D("M-18 0a18 18 0 1 0 36 0a18 18 0 1 0 -36 0"),
    glint: new Path2D("M-11 -3A11.5 11.5 0 0 1 -3 -11"),
  },
  white: {
    paint: { fill: "#ffffff", stroke: "muted" },
    outline: new Path2D("M-12 -16h24q4 0 4 4v24q0 4 -4 4h-24q-4 0 -4 -4v-24q0 -4 4 -4Z"),
    glint: new Path2D(),
  },
  blue: {
    paint: { fill: "blue-fill", stroke: "blue" },
    outline: new Path2D("M3 -19L19 -3q3 3 0 6L3 19q-3 3 -6 0L-19 3q-3 -3 0 -6L-3 -19q3 -3 6 0Z"),
    glint: new Path2D("M-11 -2L-3 -10"),
  },
  // What an edited program makes when it stores a number that is no colour.
  strange: {
    paint: { fill: "berry-tint", stroke: "berry" },
    outline: new Path2D("M0 -17L19 16H-19Z"),
    glint: new Path2D(),
  },
};

/**
 * @param {Pen} pen
 * @param {{x: number, y: number, w: number, colour: Colour, absent?: boolean}} pebble
 */
export function paintPebble(pen, { x, y, w, colour, absent }) {
  const { paint, outline, glint } = LOOKS[colour];
  pen.context.save();
  pen.context.translate(x, y);
  pen.context.scale(w / SPAN, w / SPAN);
  if (absent) pen.paint({ stroke: paint.stroke, dash: "dashed" }, outline);
  else pen.paint({ ...paint, thick: Math.max(2, SPAN / w) }, outline);
  if (!absent && w > 12) pen.paint({ stroke: "#ffffff99", thick: 3 }, glint);
  pen.context.restore();
}

/** `w` wide. One that is `absent` is a dashed outline. */
export const pebble = kind(
  (pen, /** @type {{w: number, colour: Colour, absent?: boolean} & Placed} */ shape) =>
    paintPebble(pen, shape),
);
