// The live canvas: shows a scene's view, moves to the next, and lets the viewer handle it.
/** @import { Motion } from "./motion.js" */
/** @import { Act, Scene, Shape, View } from "./types.js" */

import { pageTheme, watchTheme } from "../lib/theme.js";
import { motionBetween } from "./motion.js";
import { Painter } from "./painter.js";
import { Pointer } from "./pointer.js";
import { shapesOf, sizeOf } from "./still.js";

/**
 * @typedef {object} Listeners
 * @property {(id: string) => void} [choose]
 * @property {(inputs: Record<string, string>) => void} [setInputs]
 * @property {(reason: string) => void} [refuse] Told why a move is not allowed.
 * @property {(check: string | null) => void} [point]
 */

/** How long a dropped piece waits for its step, in ms, before it goes back. */
const DROP_TIMEOUT = 1500;

const MID_GAME = "It is not your turn at this step. End goes to it, and Undo takes a move back.";

/** New inputs would lose the viewer's moves, so only the first step takes them. @param {View} view */
const inMidGame = ({ run, frame }) => run.choices.length > 0 && frame.step !== "0";

/** Whether two views differ only in what no scene reads, such as whether the run is playing. @type {(a: View, b: View) => boolean} */
const samePicture = (a, b) =>
  a.frame === b.frame &&
  a.run === b.run &&
  a.extent === b.extent &&
  a.lit === b.lit &&
  a.conceal === b.conceal &&
  String(a.overlays) === String(b.overlays);

export class Stage {
  /** @type {{scene: Scene, view: View} | null} */
  #shown = null;
  /** The picture once it is at rest. @type {Shape[]} */
  #shapes = [];
  /** The arcs that show where pieces went, for a viewer who has turned motion off. @type {Shape[]} */
  #trails = [];
  /** @type {{at: Motion["at"], start: number, duration: number} | null} */
  #motion = null;
  /** Kept, since to measure it for each step would lay out the page. */
  #size;
  #theme = pageTheme();
  #reduced = matchMedia("(prefers-reduced-motion: reduce)");
  #request = 0;
  #waiting = 0;
  #life = new AbortController();
  #canvas;
  #painter;
  #listeners;
  #pointer;

  /**
   * @param {HTMLCanvasElement} canvas Sized by CSS in both directions.
   * @param {Listeners} listeners
   */
  constructor(canvas, listeners = {}) {
    const { signal } = this.#life;
    this.#canvas = canvas;
    this.#painter = new Painter(canvas);
    this.#size = sizeOf(canvas);
    this.#listeners = listeners;
    this.#pointer = new Pointer(
      canvas,
      {
        shapes: () => this.#shapes,
        act: (act) => this.#act(act),
        point: (check) => listeners.point?.(check),
        moved: () => this.#snap(),
      },
      signal,
    );
    const observer = new ResizeObserver(() => this.#snap());
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    watchTheme(() => this.#snap(), signal);
    this.#watchDensity();
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   * @param {{duration?: number, backwards?: boolean}} options In ms; 0 snaps.
   */
  show(scene, view, { duration = 0, backwards = false } = {}) {
    const old = this.#shown;
    this.#shown = { scene, view };
    if (old?.scene === scene && samePicture(old.view, view)) {
      if (old.view.playing && !view.playing) this.#paintSoon(); // whole, now that it stays
      return;
    }
    const sameStep =
      old?.view.frame.step === view.frame.step && old.view.run.link === view.run.link;
    // A dropped piece stays where it is through the step that only records the choice.
    const recording = this.#waiting && view.frame.choice?.taken;
    if (old?.scene === scene && (sameStep || recording)) {
      if (!this.#waiting) this.#layOut();
    } else {
      const from = this.#shapes;
      this.#pointer.held = null;
      this.#layOut();
      this.#motion = null;
      this.#trails = [];
      if (duration > 0 && old?.scene === scene) this.#move(from, duration, backwards);
    }
    // A motion is painted in the coming display frame, so to paint it now would do that twice.
    if (this.#motion) this.#paintSoon();
    else this.#paint();
  }

  /**
   * Offers a key to the scene, and says whether it was used.
   * @param {string} key
   */
  press(key) {
    if (key === "Escape" && this.#pointer.held) {
      this.#pointer.release();
      return true;
    }
    const act = this.#shown?.scene.press?.(this.#shown.view, key);
    if (act) this.#act(act);
    return Boolean(act);
  }

  destroy() {
    this.#life.abort();
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#waiting);
  }

  /**
   * Starts from the last step's picture at rest, so a motion that is cut short snaps to its end.
   * @param {Shape[]} from
   * @param {number} duration
   * @param {boolean} backwards
   */
  #move(from, duration, backwards) {
    if (this.#reduced.matches) {
      this.#trails = motionBetween(from, this.#shapes).trails;
    } else {
      const { at } = motionBetween(from, this.#shapes, backwards);
      this.#motion = { at, start: performance.now(), duration };
    }
  }

  /** @param {Act} act */
  #act(act) {
    if ("inputs" in act && this.#shown && inMidGame(this.#shown.view)) act = { refuse: MID_GAME };
    if ("refuse" in act) {
      this.#snap();
      this.#listeners.refuse?.(act.refuse);
      return;
    }
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => this.#snap(), DROP_TIMEOUT);
    if ("choose" in act) this.#listeners.choose?.(act.choose);
    else this.#listeners.setInputs?.(act.inputs);
  }

  #snap() {
    this.#size = sizeOf(this.#canvas);
    this.#theme = pageTheme();
    this.#motion = null;
    this.#trails = [];
    this.#layOut();
    this.#paint();
  }

  #layOut() {
    clearTimeout(this.#waiting);
    this.#waiting = 0;
    const size = this.#size;
    if (!this.#shown || !size.width || !size.height) return;
    const { scene, view } = this.#shown;
    const editable = Boolean(this.#listeners.setInputs) && !inMidGame(view);
    this.#shapes = shapesOf(scene, { ...view, held: this.#pointer.held, editable }, size);
  }

  #paintSoon() {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    cancelAnimationFrame(this.#request);
    const size = this.#size;
    if (!this.#shown || !size.width || !size.height) return;
    const { lit, playing } = this.#shown.view;
    const motion = this.#motion;
    const t = motion ? Math.min(1, (performance.now() - motion.start) / motion.duration) : 1;
    const shapes = motion && t < 1 ? motion.at(t) : [...this.#shapes, ...this.#trails];
    if (t < 1) this.#paintSoon();
    else this.#motion = null;
    // A picture that stays is painted whole, so a shape that overruns its corners leaves no mark.
    this.#painter.paint(shapes, { size, theme: this.#theme, lit }, t === 1 && !playing);
  }

  /** A window dragged to the projector changes density without changing size. */
  #watchDensity() {
    const changed = () => {
      this.#snap();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal: this.#life.signal,
    });
  }
}
