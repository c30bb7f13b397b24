// What is slow to paint is painted once, on a canvas of its own, and then copied.
/** @import { Area } from "./types.js" */
import { Pen } from "./pen.js";

const KEPT = 12;
/** The least recently used comes first. @type {Map<string, (pen: Pen) => void>} */
const layers = new Map();

/**
 * A quick way to draw what `paint` would within an area, for a pen that is placed as this one is.
 * @param {Pen} pen
 * @param {Area} area
 * @param {(pen: Pen) => void} paint
 * @returns {(pen: Pen) => void}
 */
export function copyOf(pen, { left, top, width, height }, paint) {
  const { a, d, e, f } = pen.context.getTransform();
  // On whole pixels, so that the copy is as sharp as the original.
  const [x, y] = [left * a + e, top * d + f].map((edge) => Math.floor(edge) - 2);
  const [w, h] = [width * a, height * d].map((side) => Math.max(0, Math.ceil(side)) + 5);
  const canvas = Object.assign(document.createElement("canvas"), { width: w, height: h });
  const own = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  own.setTransform(a, 0, 0, d, e - x, f - y);
  paint(new Pen(own, pen.palette));
  return ({ context }) => {
    context.save();
    context.resetTransform();
    context.drawImage(canvas, x, y);
    context.restore();
  };
}

/**
 * Draws what `paint` would within an area, for a shape of which that part stands still.
 * @param {Pen} pen
 * @param {string} content Names all that `paint` depends on, but for the area and the theme.
 * @param {Area} area
 * @param {(pen: Pen) => void} paint
 */
export function layer(pen, content, area, paint) {
  const { a, d, e, f } = pen.context.getTransform();
  const key = [content, Object.values(area), a, d, e, f, pen.palette("card")].join();
  const copy = layers.get(key) ?? copyOf(pen, area, paint);
  layers.delete(key);
  layers.set(key, copy);
  if (layers.size > KEPT) layers.delete([...layers.keys()][0]);
  copy(pen);
}
