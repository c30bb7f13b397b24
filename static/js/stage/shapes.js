// The ready kinds of shape, and `kind`, with which a scene makes its own.
/** @import { Lettering, Paint, Pen } from "./pen.js" */
/** @import { Color, Placed, Point, Shape } from "./types.js" */
import { around, centreOf, cornersOf, distance, partOf } from "./geometry.js";
import { TYPE_SIZE, textWidth } from "./pen.js";

/**
 * Makes a kind of shape from the way to draw it. `draw` is given in-between values in a motion.
 * @template Own
 * @param {(pen: Pen, shape: Own & Placed) => void} draw
 * @param {(shape: Own & Placed) => Point[]} corners For a kind that paints beyond its `w` and `h`.
 * @returns {(id: string, values: Own & Placed) => Shape}
 */
export const kind =
  (draw, corners = cornersOf) =>
  (id, values) => ({ ...values, id, draw, corners });

/** @typedef {Lettering & {text: string}} Words */
/** @typedef {Paint & Partial<Words> & {w: number, h: number, radius?: number}} Box */

/** Text may be wider than its shape, as when it changes in a motion. @param {Paint & Partial<Words> & Placed} shape */
function cornersWithText(shape) {
  const { text, w = 0, h = 0, size = TYPE_SIZE } = shape;
  if (!text) return shape.fill || shape.stroke ? cornersOf(shape) : [];
  return cornersOf({ ...shape, w: Math.max(w, textWidth(text, shape)), h: Math.max(h, size) });
}

/** A rectangle, with any `text` in its middle. With no paint it is an area to tap or to light. */
export const box = kind((pen, /** @type {Box & Placed} */ shape) => {
  const { x, y } = centreOf(shape);
  pen.box(x, y, shape.w, shape.h, shape);
  if (shape.text) pen.text(shape.text, x, y, { ...shape, align: "center" });
}, cornersWithText);

const words = kind(
  (pen, /** @type {Words & Placed} */ shape) => pen.text(shape.text, shape.x, shape.y, shape),
  cornersWithText,
);

/**
 * One line of text, made smaller if it would be wider than `fit`.
 * @param {string} id
 * @param {Words & Placed & {fit?: number}} values
 */
export function text(id, { fit = Infinity, ...values }) {
  const width = textWidth(values.text, values);
  const scale = Math.min(1, fit / (width || 1));
  const size = (values.size ?? TYPE_SIZE) * scale;
  return words(id, { ...values, size, w: width * scale, h: size * 1.2 });
}

/**
 * A word in a pill of its own width: on its tone's tint, or on the tone itself if `solid`.
 * @param {string} id
 * @param {Words & Paint & Placed & {tone: string, solid?: boolean}} values
 */
export function tag(id, { tone, solid, size = TYPE_SIZE, weight = 700, ...values }) {
  const h = size * 1.75;
  const w = Math.max(h, textWidth(values.text, { ...values, size, weight }) + size * 1.4);
  const tint = tone === "ink" || tone === "muted" ? "sunk" : `${tone}-tint`;
  const colors = solid ? { fill: tone, color: "card" } : { fill: tint, color: tone };
  return box(id, { w, h, radius: h / 2, size, weight, ...colors, ...values });
}

/** @typedef {Paint & {points: Point[], closed?: boolean, heads?: "end" | "both", drawn?: number}} Line */

const polyline = kind(
  (pen, /** @type {Line & Placed} */ shape) => {
    const points = partOf(shape.points, shape.drawn ?? 1);
    pen.line(points, shape);
    const length = 3 + 3.2 * (shape.thick ?? 2);
    /** @param {Point[]} inwards */
    const head = (inwards) => {
      const tail = inwards.find((point) => distance(point, inwards[0]) >= length * 0.7);
      if (tail) pen.head(tail, inwards[0], length, shape.stroke ?? "ink");
    };
    if (shape.heads) head(points.toReversed());
    if (shape.heads === "both") head(points);
  },
  ({ points, fill, stroke, heads }) => (fill || stroke || heads ? points : []),
);

/**
 * A line, an arrow or a polygon. `enter: {drawn: 0}` makes it spread from its first point.
 * @param {string} id
 * @param {Line & Partial<Placed>} values
 */
export function line(id, values) {
  const { left, top, width: w, height: h } = around(values.points);
  return polyline(id, { x: left + w / 2, y: top + h / 2, w, h, drawn: 1, ...values });
}

/**
 * A square bracket whose ends turn to the right of the way from `from` to `to`, or, with a
 * negative `depth`, to the left.
 * @param {string} id
 * @param {Paint & Partial<Placed> & {from: Point, to: Point, depth?: number}} values
 */
export function bracket(id, { from, to, depth = 7, ...values }) {
  const scale = depth / (distance(from, to) || 1);
  /** @param {Point} end */
  const tip = ({ x, y }) => ({ x: x + (from.y - to.y) * scale, y: y + (to.x - from.x) * scale });
  return line(id, { stroke: "edge", points: [tip(from), from, to, tip(to)], ...values });
}

const TICK = new Path2D("M-4.6 0.4L-1.4 3.6L4.8 -3.4");
const CROSS = new Path2D("M-3.6 -3.6L3.6 3.6M3.6 -3.6L-3.6 3.6");

/** A tick or a cross in a disc of diameter `w`. */
export const badge = kind(
  (pen, /** @type {{holds: boolean, w: number} & Placed} */ { x, y, w, holds }) => {
    pen.circle(x, y, w / 2, { fill: holds ? "teal" : "berry" });
    pen.context.translate(x, y);
    pen.context.scale(w / 20, w / 20);
    pen.paint({ stroke: "card", thick: 2.4 }, holds ? TICK : CROSS);
  },
);

/**
 * SVG paths about the origin, back to front, that fill a square of side `span`.
 * @typedef {{span: number, parts: (Paint & {path: Path2D})[]}} Art
 */

/** Art, about `w` wide: a rim or a hat may stick out. The shape's own paint goes to the parts that leave it open. */
export const figure = kind(
  (pen, /** @type {Paint & {art: Art, w: number, flip?: boolean} & Placed} */ shape) => {
    const { art, fill, stroke, thick } = shape;
    const scale = shape.w / art.span;
    pen.context.translate(shape.x, shape.y);
    pen.context.scale(shape.flip ? -scale : scale, scale);
    for (const part of art.parts) pen.paint({ fill, stroke, thick, ...part }, part.path);
  },
  (shape) => cornersOf({ ...shape, w: shape.w * 1.3, h: shape.w * 1.3 }),
);

/**
 * The dotted arrow that shows where a piece went.
 * @param {string} id
 * @param {Point[]} points
 * @param {Color} stroke
 * @param {Partial<Line & Placed>} [values]
 */
export const trail = (id, points, stroke, values) =>
  line(id, { points, stroke, thick: 3, dash: "dotted", heads: "end", ...values });
