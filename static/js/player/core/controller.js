// Holds a window of frames from a source, and moves in it. It touches no element.
/** @import { Changes } from "../../lib/links.js" */
/** @import { Excerpt, Seek } from "../../wire.js" */
/** @import { Source } from "./source.js" */
/** @import { Status, State } from "./state.js" */

import { Refused } from "../../lib/api.js";
import { amend } from "../../lib/links.js";
import { Store } from "../../lib/store.js";
import { Edits } from "./edits.js";
import { countOf, displayOf, IDLE, stateOf } from "./state.js";

/** The frames to hold on each side, and how near an edge to come before asking for more. */
const WINDOW = { count: 48, before: 24 };
const MARGIN = 14;
/** For a step that is shown only in passing, as while scrubbing. */
export const ONE_FRAME = { count: 1, before: 0 };
/** How long pieces take over a step, in ms. */
export const STEP_TIME = 650;

/** @extends {Store<State>} */
export class Controller extends Store {
  edits = new Edits();
  #life = new AbortController();
  /** The seek that the viewer waits for. @type {AbortController | null} */
  #request = null;
  /** The seek that moves the window along. @type {AbortController | null} */
  #refill = null;
  /** How the display was changed while that seek was under way. @type {Changes | null} */
  #redisplay = null;
  /** Presses that outran the window. */
  #owed = 0;
  #status;
  #excerpt;
  #display;

  /**
   * @param {Source} source
   * @param {Excerpt} excerpt
   */
  constructor(source, excerpt) {
    const display = displayOf(excerpt.link);
    const status = { ...IDLE, fixed: Boolean(source.fixed) };
    super(stateOf(excerpt, display, status));
    this.source = source;
    this.#status = status;
    this.#excerpt = excerpt;
    this.#display = display;
    source.watch?.((online) => this.set({ online }), this.#life.signal);
  }

  /**
   * @param {Source} source
   * @param {string} link
   */
  static async open(source, link, signal = new AbortController().signal) {
    return new Controller(source, await source.seek({ link, ...WINDOW }, signal, () => {}));
  }

  /** @param {Partial<Status>} status */
  set(status) {
    this.#status = { ...this.#status, ...status };
    super.set(stateOf(this.#excerpt, this.#display, this.#status));
  }

  /**
   * Shows exactly what a link names. Says whether it did, and was not refused or overtaken.
   * @param {string} link
   * @param {Omit<Seek, "link"> & {duration?: number, shift?: number}} options `shift` moves on by
   *   that many frames.
   */
  async open(link, { duration = 0, shift = 0, ...seek } = {}) {
    this.#abandon();
    const request = new AbortController();
    this.#request = request;
    try {
      const excerpt = await this.source.seek(
        { ...WINDOW, ...seek, link },
        request.signal,
        (seeking) => this.set({ seeking }),
      );
      if (request.signal.aborted) return false;
      const redisplay = this.#redisplay;
      this.#abandon();
      this.#display = displayOf(link);
      if (excerpt.run.link !== this.state.run.link) this.#status = { ...this.#status, lit: null };
      this.#status = { ...this.#status, refusal: null };
      this.#show(excerpt, Math.max(0, excerpt.index + shift), duration);
      if (redisplay) this.display(redisplay);
      return true;
    } catch (error) {
      if (request.signal.aborted) return false;
      if (!(error instanceof Refused)) throw error;
      this.#abandon();
      const refusal = { input: error.input, message: error.message, link };
      this.set({ refusal, seeking: null, playing: false });
      return false;
    }
  }

  /**
   * Another step of this run.
   * @param {{step: string} | {at: string}} goal
   * @param {Parameters<Controller["open"]>[1]} options
   */
  async goTo(goal, options = {}) {
    const held = indexOf(goal, this.#excerpt.frames, this.state.stride);
    if (held < 0) return this.open(amend(this.state.link, { step: null, ...goal }), options);
    return this.#land(held, options.duration ?? 0);
  }

  /**
   * Some strides forward, or back if `strides` is negative.
   * @param {number} strides
   */
  async move(strides, duration = STEP_TIME) {
    const { frames, index } = this.#excerpt;
    const owed = this.#owed + strides;
    const last = frames.length - 1;
    const wanted = Math.max(index + owed, frames[0].step === "0" ? 0 : -Infinity);
    if (frames[wanted] || (wanted > last && frames[last].end)) {
      return this.#land(Math.min(wanted, last), duration);
    }
    const { link, frame, stride } = this.state;
    const at = `${stride}:${countOf(frame, stride) + BigInt(owed)}`;
    const arrival =
      owed > 0
        ? this.open(amend(link, { step: null, at }), { duration, ...(owed > 30 && ONE_FRAME) })
        : this.open(link, { duration, shift: owed, before: Math.min(900, WINDOW.before - owed) });
    this.#owed = owed;
    return arrival;
  }

  /** The frames that are held after this one. */
  get ahead() {
    return this.#excerpt.frames.slice(this.#excerpt.index + 1);
  }

  /**
   * Changes how the run is shown: at once, and then with what the server adds for it.
   * @param {Changes} changes
   */
  display(changes) {
    const link = amend(this.state.link, changes);
    this.#display = displayOf(link);
    if ("stride" in changes)
      this.#excerpt = { ...this.#excerpt, frames: [this.state.frame], index: 0 };
    this.#refill?.abort();
    this.set({});
    if (this.#request) this.#redisplay = { ...this.#redisplay, ...changes };
    return this.#fill();
  }

  /** Gives up the seek that the viewer waits for. */
  cancel() {
    this.#abandon();
    this.set({ seeking: null, playing: false });
  }

  destroy() {
    this.cancel();
    this.#life.abort();
    super.destroy();
  }

  #abandon() {
    this.#request?.abort();
    this.#refill?.abort();
    this.#request = this.#refill = this.#redisplay = null;
    this.#owed = 0;
  }

  /**
   * @param {number} index
   * @param {number} duration
   */
  #land(index, duration) {
    if (this.#request) this.#abandon();
    const { frames } = this.#excerpt;
    const forwards = index >= this.#excerpt.index;
    this.#show(this.#excerpt, index, duration);
    const low = forwards
      ? frames.length - index < MARGIN && !frames.at(-1)?.end
      : index < MARGIN && frames[0].step !== "0";
    if (low && !this.#refill) this.#fill();
    return true;
  }

  /**
   * @param {Excerpt} excerpt
   * @param {number} index
   * @param {number} duration
   */
  #show(excerpt, index, duration) {
    const backwards = BigInt(excerpt.frames[index].step) < BigInt(this.state.frame.step);
    this.#excerpt = { ...excerpt, index };
    this.set({ seeking: null, illegal: null, motion: { duration, backwards } });
  }

  /** Centres the window on this frame in the background. If that fails, the next press asks again. */
  async #fill() {
    const refill = new AbortController();
    this.#refill = refill;
    const excerpt = await this.source
      .seek({ link: this.state.link, ...WINDOW }, refill.signal, () => {})
      .catch(() => null);
    if (refill.signal.aborted) return false;
    this.#refill = null;
    if (!excerpt) return false;
    const index = excerpt.frames.findIndex(({ step }) => step === this.state.frame.step);
    if (index < 0) return false;
    this.#excerpt = { ...excerpt, index };
    this.set({});
    return true;
  }
}

/**
 * Which of some consecutive frames a goal names, or -1 if they cannot tell.
 * @param {{step: string} | {at: string}} goal
 * @param {Excerpt["frames"]} frames
 * @param {string} stride
 */
function indexOf(goal, frames, stride) {
  if ("step" in goal) {
    return frames.findIndex(({ step, end }) => goal.step === step || (goal.step === "end" && end));
  }
  const [counter, value] = goal.at.split(":");
  if (counter !== stride) return -1;
  const met = (/** @type {Excerpt["frames"][0]} */ frame) =>
    countOf(frame, stride) >= BigInt(value);
  // The first frame held may have met the goal long before.
  if (met(frames[0]) && frames[0].step !== "0") return -1;
  return frames.findIndex((frame) => met(frame) || frame.end);
}
