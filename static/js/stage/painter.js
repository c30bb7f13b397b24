// Most shapes stand still from one moment to the next, so only the areas that changed are painted.
/** @import { Pen } from "./pen.js" */
/** @import { Area, Shape, Size } from "./types.js" */
import { copyOf } from "./copy.js";
import { around, grown, joined, overlap } from "./geometry.js";
import { looksAlike } from "./motion.js";
import { blank, paintEach, paintShapes, zoomOf } from "./still.js";

/** How far a shape may paint beyond its corners, for outlines, arrowheads and accents. */
const MARGIN = 12;
/** More areas than this are slower to paint one by one than as one. */
const MOST_AREAS = 8;
/** Fewer shapes are quicker to paint than to copy. */
const LARGE_GROUP = 30;

/** A shape, and the area that it paints. @typedef {{shape: Shape, area: Area}} Piece */

/**
 * A shape that is on the canvas, with `place` others behind it. It is `still` if the last moment had
 * it too. The first of a group keeps that group's `copy`.
 * @typedef {Piece & {place: number, still: boolean, copy?: Piece & {group: Painted[]}}} Painted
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
    // One halo joins several shapes, so none of them can be painted alone.
    if (whole || afresh || lit) {
      return paintShapes(blank(this.#canvas, size, devicePixelRatio), shapes, options);
    }
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const pieces = groupsOf([...this.#painted.values()]).flatMap(quickly);
    for (const area of apart(changed)) {
      const within = pieces.filter((piece) => overlap(piece.area, area)).map(({ shape }) => shape);
      context.save();
      clearAndClip(context, area, zoomOf(size));
      paintShapes(context, within, options);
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
        this.#painted.set(shape.id, Object.assign(old, { shape, place, still: true }));
      } else {
        const corners = shape.corners(shape);
        if (!corners.length) continue;
        const area = grown(around(corners), MARGIN);
        come.push(area);
        this.#painted.set(shape.id, { shape, area, place, still: false });
      }
    }
    return [...come, ...Array.from(gone.values(), ({ area }) => area)];
  }
}

/** Gathers neighbours of one kind that stand still. @param {Painted[]} painted */
function groupsOf(painted) {
  /** @type {Painted[][]} */
  const groups = [];
  for (const [i, one] of painted.entries()) {
    const last = painted[i - 1];
    if (one.still && last?.still && one.shape.draw === last.shape.draw) groups.at(-1)?.push(one);
    else groups.push([one]);
  }
  return groups;
}

/** The group itself, or one shape that copies it if it is slow to paint. @type {(group: Painted[]) => Piece[]} */
function quickly(group) {
  const [first] = group;
  if (group.length < LARGE_GROUP && !first.shape.heavy) return group;
  if (
    first.copy?.group.length !== group.length ||
    first.copy.group.some((one, i) => one !== group[i])
  ) {
    const area = group.map((one) => one.area).reduce(joined);
    /** @type {((pen: Pen) => void) | undefined} */
    let copy;
    /** @param {Pen} pen */
    function draw(pen) {
      copy ??= copyOf(pen, area, (own) =>
        paintEach(
          own,
          group.map(({ shape }) => shape),
        ),
      );
      copy(pen);
    }
    first.copy = { group, area, shape: { ...first.shape, alpha: 1, draw } };
  }
  return [first.copy];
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
