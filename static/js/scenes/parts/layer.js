// Hundreds of marks that stand still through a motion, painted once and then copied.
/** @import { Area } from "./headline.js" */
import { Pen } from "../../stage/pen.js";

const KEPT = 12;
/** The least recently used comes first. @type {Map<string, OffscreenCanvas>} */
const layers = new Map();

/**
 * Draws what `paint` would, within an area.
 * @param {Pen} pen
 * @param {string} content Names all that `paint` depends on, but for the area and the theme.
 * @param {Area} area
 * @param {(pen: Pen) => void} paint
 */
export function layer(pen, content, { left, top, width, height }, paint) {
  const { context } = pen;
  const { a: scale, e, f } = context.getTransform();
  // On whole pixels, so that the copy is as sharp as the original.
  const [x, y] = [left * scale + e, top * scale + f].map((edge) => Math.floor(edge) - 2);
  const key = [content, left, top, width, height, scale, e, f, pen.palette("card")].join();
  let canvas = layers.get(key);
  if (!canvas) {
    const [w, h] = [width, height].map((side) => Math.max(0, Math.ceil(side * scale)) + 5);
    canvas = new OffscreenCanvas(w, h);
    const own = /** @type {any} */ (canvas.getContext("2d"));
    own.setTransform(scale, 0, 0, scale, e - x, f - y);
    paint(new Pen(own, pen.palette));
  }
  layers.delete(key);
  layers.set(key, canvas);
  if (layers.size > KEPT) layers.delete([...layers.keys()][0]);
  context.save();
  context.resetTransform();
  context.drawImage(canvas, x, y);
  context.restore();
}
