// Turns a pointer's events into taps, drags and pointing, on the shapes that are drawn.
/** @import { Act, Held, Point, Shape } from "./types.js" */
import { covers, distance } from "./geometry.js";
import { sizeOf, zoomOf } from "./still.js";

/** How far a press may stray and still be a tap, and how far a tap may miss. */
const SLACK = 8;

/**
 * @typedef {object} Surface What the pointer works on.
 * @property {() => Shape[]} shapes
 * @property {(act: Act) => void} act
 * @property {(check: string | null) => void} point
 * @property {() => void} moved Called when `held` has changed and no act follows.
 */

export class Pointer {
  /** @type {Held | null} */
  held = null;
  /** @type {{at: Point, piece: Shape | undefined} | null} */
  #press = null;
  /** @type {string | null} */
  #pointed = null;
  #canvas;
  #surface;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Surface} surface
   * @param {AbortSignal} signal
   */
  constructor(canvas, surface, signal) {
    this.#canvas = canvas;
    this.#surface = surface;
    canvas.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.#move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.#up(event), { signal });
    canvas.addEventListener("pointercancel", () => this.release(), { signal });
    canvas.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && this.#point(null),
      { signal },
    );
    // `touch-action` would stop scrolling on the whole canvas; this stops it only on a piece.
    canvas.addEventListener("touchstart", (event) => this.#press?.piece && event.preventDefault(), {
      signal,
      passive: false,
    });
  }

  /** Puts back whatever is held. */
  release() {
    this.#press = null;
    if (this.held) this.#hold(null);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const at = this.#place(event);
    this.#press = { at, piece: this.#find(at, ({ drop }) => drop) };
    this.#canvas.setPointerCapture(event.pointerId);
    if (this.held || this.#find(at, ({ tap, drop }) => tap ?? drop)) return;
    const refuse = this.#find(at, ({ refusal }) => refusal)?.refusal;
    if (refuse) this.#surface.act({ refuse });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const at = this.#place(event);
    const press = this.#press;
    if (press?.piece && (this.held?.at || distance(press.at, at) > SLACK)) {
      this.#canvas.style.cursor = "grabbing";
      this.#hold({ id: press.piece.id, at });
    } else if (event.pointerType === "mouse") {
      const shape = this.#find(at, ({ tap, drop }) => tap ?? drop);
      this.#canvas.style.cursor = shape ? (shape.tap ? "pointer" : "grab") : "";
      this.#point(at);
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    this.#press = null;
    this.#canvas.style.cursor = "";
    const at = this.#place(event);
    if (this.held?.at) this.#finish(press.piece?.drop?.(at));
    else if (distance(press.at, at) <= SLACK) this.#tap(at);
  }

  /** @param {Point} at */
  #tap(at) {
    const held = this.#surface.shapes().find(({ id }) => id === this.held?.id);
    const shape = this.#find(at, ({ tap, drop }) => tap ?? drop);
    const dropped = shape === held ? null : held?.drop?.(at);
    const act = dropped && !("refuse" in dropped) ? dropped : (shape?.tap ?? dropped);
    // After a wrong second tap the piece stays picked up, ready for the right one.
    if (act && "refuse" in act) this.#surface.act(act);
    else if (!act && shape && shape !== held) this.#hold({ id: shape.id, at: null });
    else this.#finish(act);
    // A tap that plays the game is not also a question about a check.
    this.#point(shape || held ? null : at);
  }

  /** @param {Act | null | undefined} act */
  #finish(act) {
    if (!act) return this.release();
    this.held = null;
    this.#surface.act(act);
  }

  /** @param {Held | null} held */
  #hold(held) {
    this.held = held;
    this.#surface.moved();
  }

  /** @param {Point | null} at */
  #point(at) {
    const check = (at && this.#find(at, ({ checks }) => checks?.length)?.checks?.[0]) ?? null;
    if (check !== this.#pointed) this.#surface.point(check);
    this.#pointed = check;
  }

  /**
   * The frontmost shape of some sort at a point, or failing that, near it.
   * @param {Point} at
   * @param {(shape: Shape) => unknown} wanted
   */
  #find(at, wanted) {
    const shapes = this.#surface.shapes().filter(wanted);
    return (
      shapes.findLast((shape) => covers(shape, at)) ??
      shapes.findLast((shape) => covers(shape, at, SLACK))
    );
  }

  /** @param {PointerEvent} event */
  #place({ offsetX, offsetY }) {
    const zoom = zoomOf(sizeOf(this.#canvas));
    return { x: offsetX / zoom, y: offsetY / zoom };
  }
}
