// Most shapes stand still through a motion. A long run of them is painted once, and then copied.
/** @import { Shape } from "./types.js" */
import { Pen } from "./pen.js";
import { paintEach } from "./still.js";

/** Fewer shapes are quicker to paint than a whole canvas is to copy. */
const LONG_RUN = 12;
const MOST_RUNS = 4;

export class StillCopies {
  /** Kept from one motion to the next. @type {OffscreenCanvas[]} */
  #sheets = [];

  /**
   * Gives a function that puts one shape in the place of each long run, in a moment of a motion.
   * @param {Set<Shape>} steady
   */
  for(steady) {
    /** By the first of its run. @type {Map<Shape, Shape>} */
    const copies = new Map();
    return (/** @type {Shape[]} */ shapes) =>
      runsOf(shapes, steady).flatMap((run) => {
        if (run.length >= LONG_RUN && !copies.has(run[0]) && copies.size < MOST_RUNS) {
          copies.set(run[0], this.#copyOf(run, copies.size));
        }
        return copies.get(run[0]) ?? run;
      });
  }

  /** @type {(run: Shape[], slot: number) => Shape} */
  #copyOf(run, slot) {
    this.#sheets[slot] ??= new OffscreenCanvas(1, 1);
    const sheet = this.#sheets[slot];
    let painted = false;
    /** @param {Pen} pen */
    function draw({ context, palette }) {
      if (!painted) {
        // Setting its size also clears it.
        Object.assign(sheet, { width: context.canvas.width, height: context.canvas.height });
        const own = /** @type {any} */ (sheet.getContext("2d"));
        own.setTransform(context.getTransform());
        paintEach(new Pen(own, palette), run);
        painted = true;
      }
      context.resetTransform();
      context.drawImage(sheet, 0, 0);
    }
    return { id: `steady ${slot}`, x: 0, y: 0, draw };
  }
}

/** Each shape that changes is a run of its own. @type {(shapes: Shape[], steady: Set<Shape>) => Shape[][]} */
function runsOf(shapes, steady) {
  /** @type {Shape[][]} */
  const runs = [];
  for (const shape of shapes) {
    const last = runs.at(-1);
    if (last && steady.has(shape) && steady.has(last[0])) last.push(shape);
    else runs.push([shape]);
  }
  return runs;
}
