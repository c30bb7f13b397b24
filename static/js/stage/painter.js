// Most shapes stand still from one moment to the next, so only the areas that changed are painted.
/** @import { Area, Shape, Size } from "./types.js" */
import { copyOf } from "./copy.js";
import { around, grown, joined, overlap } from "./geometry.js";
import { looksAlike } from "./motion.js";
import { blank, paintShapes, zoomOf } from "./still.js";

/** How far a shape may paint beyond its corners, for outlines, arrowheads and accents. */
const MARGIN = 12;
/** More areas than this are slower to paint one by one than as one. */
const MOST_AREAS = 8;

/**
 * A shape that is on the canvas.
 * @typedef {object} Painted
 * @property {Shape} shape
 * @property {Area} area
 * @property {number} place How many shapes are behind it.
 * @property {Shape["draw"]} [copy] Draws a heavy shape quickly.
 */

/** @typedef {{size: Size, theme: string, lit?: string | null}} Options */

export class Painter {
  /** By id, back to front. @type {Map<string, Painted>} */
  #painted = new Map();
  /** All else that the canvas's pixels depend on. */
  #setting = "";
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * @param {Shape[]} shapes
   * @param {Options} options
   * @param {boolean} whole Paints even what has not changed.
   */
  paint(shapes, options, whole) {
    const { size, theme, lit } = options;
    const setting = [size.width, size.height, devicePixelRatio, theme, lit].join();
    const afresh = setting !== this.#setting;
    this.#setting = setting;
    if (afresh) this.#painted.clear();
    const changed = this.#replace(shapes);
    const painted = [...this.#painted.values()];
    // One halo joins several shapes, so none of them can be painted alone.
    if (whole || afresh || lit) {
      const context = blank(this.#canvas, size, devicePixelRatio);
      return paintShapes(context, lit ? shapes : painted.map(quickly), options);
    }
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    for (const area of apart(changed)) {
      context.save();
      clearAndClip(context, area, zoomOf(size));
      paintShapes(context, painted.filter((one) => overlap(one.area, area)).map(quickly), options);
      context.restore();
    }
  }

  /**
   * Takes these as the shapes on the canvas, and gives the areas in which they differ from the last.
   * @param {Shape[]} shapes
   */
  #replace(shapes) {
    const gone = this.#painted;
    this.#painted = new Map();
    /** @type {Area[]} */
    const come = [];
    let frontmost = -1;
    for (const shape of shapes) {
      if (shape.alpha === 0) continue;
      const [old, place] = [gone.get(shape.id), this.#painted.size];
      if (old && old.place > frontmost && looksAlike(old.shape, shape)) {
        frontmost = old.place;
        gone.delete(shape.id);
        this.#painted.set(shape.id, Object.assign(old, { shape, place }));
      } else {
        const area = grown(around(shape.corners(shape)), MARGIN);
        come.push(area);
        this.#painted.set(shape.id, { shape, area, place });
      }
    }
    return [...come, ...Array.from(gone.values(), ({ area }) => area)];
  }
}

/** The shape, or one that copies it if it is heavy. @type {(painted: Painted) => Shape} */
function quickly(painted) {
  const { shape, area } = painted;
  if (!shape.heavy) return shape;
  /** @type {Shape["draw"]} */
  function draw(pen) {
    painted.copy ??= copyOf(pen, area, (own) => shape.draw(own, shape));
    painted.copy(pen, shape);
  }
  return { ...shape, draw };
}

/** A few areas that cover these, and do not overlap. @param {Area[]} areas */
function apart(areas) {
  /** @type {Area[]} */
  let kept = [];
  for (let area of areas) {
    for (let count = -1; count !== kept.length; ) {
      count = kept.length;
      const touched = kept.filter((other) => overlap(other, area));
      kept = kept.filter((other) => !touched.includes(other));
      area = touched.reduce(joined, area);
    }
    kept.push(area);
  }
  return kept.length > MOST_AREAS ? [kept.reduce(joined)] : kept;
}

/**
 * Along whole pixels, since a pixel that is partly cleared would show as a seam.
 * @param {CanvasRenderingContext2D} context
 * @param {Area} area
 * @param {number} zoom
 */
function clearAndClip(context, { left, top, width, height }, zoom) {
  const transform = context.getTransform();
  const [across, down] = [transform.a * zoom, transform.d * zoom];
  const [x, y] = [Math.ceil(left * across), Math.ceil(top * down)];
  const [w, h] = [Math.floor((left + width) * across) - x, Math.floor((top + height) * down) - y];
  context.resetTransform();
  context.beginPath();
  context.rect(x, y, w, h);
  context.clip();
  context.clearRect(x, y, w, h);
  context.setTransform(transform);
}
