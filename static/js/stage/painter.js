// Most shapes stand still through a motion. A run of them that is slow to paint is painted once, on
// a canvas of its own, and then copied for as many steps as it stays the same.
/** @import { Part } from "./motion.js" */
/** @import { Shape } from "./types.js" */
import { Pen } from "./pen.js";
import { blank, paintEach } from "./still.js";

/** Fewer plain shapes are quicker to paint than a whole canvas is to copy. */
const LONG_RUN = 10;
const MOST_COPIES = 4;

/** @typedef {{canvas: HTMLCanvasElement, shape: Shape}} Copy */

export class Copies {
  /** Those of the last motion, by the ids in each. @type {Map<string, Copy>} */
  #copies = new Map();
  /** The layout at which the last motion ended. @type {Shape[]} */
  #layout = [];

  /**
   * A motion's parts, with one shape in the place of each slow run.
   * @param {Part[]} parts
   * @param {Shape[]} from
   * @param {Shape[]} to
   */
  replace(parts, from, to) {
    const runs = runsOf(parts);
    const slow = runs
      .filter((run) => Array.isArray(run))
      .filter((run) => costOf(run) >= LONG_RUN)
      .sort((a, b) => costOf(b) - costOf(a))
      .slice(0, MOST_COPIES);
    const keys = new Map(slow.map((run) => [run, run.map(({ id }) => id).join()]));
    // If this motion follows the last, shapes that stand still in both are as they were painted.
    const good = new Set(from === this.#layout ? keys.values() : []);
    const old = this.#copies;
    const spare = [...old].flatMap(([key, { canvas }]) => (good.has(key) ? [] : canvas));
    this.#copies = new Map();
    this.#layout = to;
    return runs.flatMap((run) => {
      const key = Array.isArray(run) && keys.get(run);
      if (!key) return run;
      const copy = (good.has(key) && old.get(key)) || copyOf(run, spare.pop());
      this.#copies.set(key, copy);
      return copy.shape;
    });
  }
}

/** @param {Shape[]} run */
const costOf = (run) => run.reduce((sum, { heavy }) => sum + (heavy ? LONG_RUN : 1), 0);

/** Gathers neighbours that stand still. @param {Part[]} parts */
function runsOf(parts) {
  /** @type {(Shape[] | Exclude<Part, Shape>)[]} */
  const runs = [];
  for (const part of parts) {
    const last = runs.at(-1);
    if (typeof part === "function") runs.push(part);
    else if (Array.isArray(last)) last.push(part);
    else runs.push([part]);
  }
  return runs;
}

/**
 * @param {Shape[]} run
 * @returns {Copy}
 */
function copyOf(run, canvas = document.createElement("canvas")) {
  let painted = false;
  /** @param {Pen} pen */
  function draw({ context, palette }) {
    if (!painted) {
      const own = blank(canvas, context.canvas, 1);
      own.setTransform(context.getTransform());
      paintEach(new Pen(own, palette), run);
      painted = true;
    }
    context.resetTransform();
    context.drawImage(canvas, 0, 0);
  }
  return { canvas, shape: { id: "copy", x: 0, y: 0, draw } };
}
