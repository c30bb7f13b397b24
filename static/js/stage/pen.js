// A canvas context that knows the palette: the few strokes from which shapes are drawn.
/** @import { Palette } from "./theme.js" */
/** @import { Color, Point } from "./types.js" */
import { token } from "./theme.js";

/** @typedef {{fill?: Color, stroke?: Color, thick?: number, dash?: "dashed" | "dotted"}} Paint */
/** @typedef {{size?: number, weight?: number, mono?: boolean}} Type */
/** @typedef {Type & {color?: Color, align?: CanvasTextAlign}} Lettering */

export const TYPE_SIZE = 15;

/** Sizes are rounded because a browser caches a font for each one that it sees. @param {Type} type */
const fontOf = ({ size = TYPE_SIZE, weight = 500, mono }) =>
  `${Math.round(weight / 100) * 100} ${Math.round(size * 2) / 2}px ${token(mono ? "mono" : "font")}`;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, number>} */
const widths = new Map();
const WIDTHS_KEPT = 2000;

/**
 * @param {string} text
 * @param {Type} type
 */
export function textWidth(text, type = {}) {
  const font = fontOf(type);
  let width = widths.get(font + text);
  if (width === undefined) {
    if (widths.size > WIDTHS_KEPT) widths.clear();
    ruler.font = font;
    width = ruler.measureText(text).width;
    widths.set(font + text, width);
  }
  return width;
}

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Palette} palette
   */
  constructor(context, palette) {
    this.context = context;
    this.palette = palette;
    context.lineCap = "round";
    context.lineJoin = "round";
    context.textBaseline = "alphabetic";
  }

  /**
   * Fills and outlines `shared`, or else the context's current path.
   * @param {Paint} paint
   * @param {Path2D} [shared]
   */
  paint({ fill, stroke, thick = 2, dash }, shared) {
    const { context } = this;
    // Chromium smooths a path differently once it has been drawn under a clip, so a copy is drawn.
    const path = shared && new Path2D(shared);
    if (fill) {
      context.fillStyle = this.palette(fill);
      path ? context.fill(path) : context.fill();
    }
    if (stroke && thick > 0) {
      context.strokeStyle = this.palette(stroke);
      context.lineWidth = thick;
      if (dash) context.setLineDash(dash === "dotted" ? [0, thick * 2.6] : [4, 3 + thick]);
      path ? context.stroke(path) : context.stroke();
      if (dash) context.setLineDash([]);
    }
  }

  /**
   * A rectangle about its centre.
   * @param {number} x
   * @param {number} y
   * @param {number} w
   * @param {number} h
   * @param {Paint & {radius?: number}} paint
   */
  box(x, y, w, h, paint) {
    this.context.beginPath();
    this.context.roundRect(x - w / 2, y - h / 2, w, h, Math.max(0, paint.radius ?? 0));
    this.paint(paint);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {Paint} paint
   */
  circle(x, y, radius, paint) {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    this.paint(paint);
  }

  /**
   * @param {Point[]} points
   * @param {Paint & {closed?: boolean}} paint
   */
  line(points, paint) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    if (paint.closed) this.context.closePath();
    this.paint(paint);
  }

  /**
   * An arrowhead at `tip`, pointing away from `tail`.
   * @param {Point} tail
   * @param {Point} tip
   * @param {number} length
   * @param {Color} color
   */
  head(tail, tip, length, color) {
    const angle = Math.atan2(tail.y - tip.y, tail.x - tip.x);
    /** @type {(turn: number, reach: number) => Point} */
    const back = (turn, reach) => ({
      x: tip.x + reach * Math.cos(angle + turn),
      y: tip.y + reach * Math.sin(angle + turn),
    });
    const outline = [tip, back(0.5, length), back(0, length * 0.7), back(-0.5, length)];
    this.line(outline, { fill: color, stroke: color, thick: 1.5, closed: true });
  }

  /**
   * One line, centred on `y` by the height of its digits, which looks alike in every browser.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {Lettering} lettering
   */
  text(text, x, y, lettering = {}) {
    this.texts(text, [{ x, y }], lettering);
  }

  /**
   * The same line in many places.
   * @param {string} text
   * @param {Point[]} places
   * @param {Lettering} lettering
   */
  texts(text, places, lettering) {
    const { context } = this;
    context.font = fontOf(lettering);
    context.textAlign = lettering.align ?? "center";
    context.fillStyle = this.palette(lettering.color ?? "ink");
    const drop = (lettering.size ?? TYPE_SIZE) * 0.35;
    for (const { x, y } of places) context.fillText(text, x, y + drop);
  }
}
