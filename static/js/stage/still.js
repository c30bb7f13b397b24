// Paints one moment on any canvas: a view, or a time in the motion between two views.
/** @import { Layout, Scene, Shape, Size, View } from "./types.js" */

import { pageTheme } from "../lib/theme.js";
import { centreOf } from "./geometry.js";
import { motionBetween } from "./motion.js";
import { Pen } from "./pen.js";
import { paletteOf } from "./theme.js";

/** A picture with more room than this both ways is magnified, type and all, for the back row. */
const ROOMY = { width: 860, height: 400 };

/** @param {Size} size */
export const zoomOf = ({ width, height }) =>
  Math.max(1, Math.min(width / ROOMY.width, height / ROOMY.height));

/** @type {(layout: Layout) => Shape[]} */
export const flatten = (layout) =>
  Array.isArray(layout) ? layout.flatMap(flatten) : layout ? [layout] : [];

/**
 * @param {Scene} scene
 * @param {View} view
 * @param {Size} size
 */
export function shapesOf(scene, view, size) {
  const zoom = zoomOf(size);
  return flatten(scene.layout(view, { width: size.width / zoom, height: size.height / zoom }));
}

/**
 * Paints at the context's origin, over what is there.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 * @param {{size: Size, theme: string, lit?: string | null}} options
 */
export function paintShapes(context, shapes, { size, theme, lit }) {
  context.save();
  context.scale(zoomOf(size), zoomOf(size));
  const pen = new Pen(context, paletteOf(theme));
  const tied = lit ? shapes.filter(({ checks }) => checks?.includes(lit)) : [];
  const behind = tied.length ? shapes.indexOf(tied[0]) : shapes.length;
  paintEach(pen, shapes.slice(0, behind));
  paintHalo(pen, tied);
  paintEach(pen, shapes.slice(behind));
  context.restore();
}

/** @type {(pen: Pen, shapes: Shape[]) => void} */
export function paintEach(pen, shapes) {
  const { context } = pen;
  for (const shape of shapes) {
    if (shape.alpha === 0) continue;
    context.save();
    context.globalAlpha = shape.alpha ?? 1;
    shape.draw(pen, shape);
    context.restore();
  }
}

/**
 * Every rim goes down before any middle, so that neighbours share one outline.
 * @param {Pen} pen
 * @param {Shape[]} shapes
 */
function paintHalo(pen, shapes) {
  for (const [fill, reach] of Object.entries({ amber: 8, lit: 6 })) {
    for (const shape of shapes) {
      const { x, y } = centreOf(shape);
      const { w = 0, h = 0 } = shape;
      pen.box(x, y, w + 2 * reach, h + 2 * reach, { fill, radius: reach + 6 });
    }
  }
}

/**
 * @typedef {object} StillOptions
 * @property {Size} [size] In CSS pixels; by default the canvas's box on the page.
 * @property {number} [density] Canvas pixels to a CSS pixel; by default the screen's.
 * @property {"light" | "dark"} [theme] By default the page's.
 * @property {string} [background] A token's name; by default none.
 * @property {View} [from] With `t`, paints a moment of the motion from this view.
 * @property {number} [t] From 0 to 1.
 */

/**
 * Sizes the canvas's bitmap and paints the view on it.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {Scene} scene
 * @param {View} view
 * @param {StillOptions} options
 */
export function paintStill(canvas, scene, view, options = {}) {
  const { density = devicePixelRatio, theme = pageTheme(), background, from, t = 1 } = options;
  const size = options.size ?? sizeOf(canvas);
  const context = blank(canvas, size, density);
  if (background) {
    context.fillStyle = paletteOf(theme)(background);
    context.fillRect(0, 0, size.width, size.height);
  }
  const shapes = shapesOf(scene, view, size);
  const moment = from ? motionBetween(shapesOf(scene, from, size), shapes).at(t) : shapes;
  paintShapes(context, moment, { size, theme, lit: view.lit });
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export const sizeOf = (canvas) =>
  "clientWidth" in canvas
    ? { width: canvas.clientWidth, height: canvas.clientHeight }
    : { width: canvas.width, height: canvas.height };

/**
 * Clears a canvas, and gives a context that measures in CSS pixels.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {Size} size
 * @param {number} density
 */
export function blank(canvas, size, density) {
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
  context.clearRect(0, 0, size.width, size.height);
  return context;
}
