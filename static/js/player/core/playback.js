// Stepping, scrubbing and playing: the commands that one run and a comparison of two both obey.
/** @import { Changes } from "../../lib/links.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Edits } from "./edits.js" */
/** @import { Source } from "./source.js" */
/** @import { Status } from "./state.js" */
import { amend } from "../../lib/links.js";
import { ONE_FRAME, STEP_TIME } from "./controller.js";

/**
 * The part of a player's state that the transport, the keys and the address bar read.
 * @typedef {Status & {
 *   link: string,
 *   stride: string,
 *   display: Record<string, string>,
 *   atStart: boolean,
 *   atEnd: boolean,
 *   frame: {step: string, counters: Record<string, string>, stack: unknown[], choice?: unknown},
 *   extent: Pick<Controller["state"]["extent"], "first" | "last" | "reached" | "marks">,
 *   run: {link: string, exhibit: {
 *     title: string,
 *     topic: string,
 *     stride?: string,
 *     strides: {id: string, text: string}[],
 *     panels: string[],
 *   }},
 * }} PlayState
 */

/**
 * What can be played: a run's controller, or a comparison's clock.
 * @typedef {object} Playable
 * @property {PlayState} state
 * @property {Source} source
 * @property {Edits} edits
 * @property {(listener: (state: PlayState) => void) => () => void} subscribe
 * @property {(status: Partial<Status>) => void} set
 * @property {(link: string) => Promise<boolean>} open
 * @property {Controller["goTo"]} goTo
 * @property {Controller["move"]} move
 * @property {(changes: Changes) => Promise<boolean>} display
 * @property {() => void} cancel
 */

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 1000, 5000];
/** What follows a choice plays at least this fast, to get back to the viewer's turn. */
const REPLY_SPEED = 2;

export class Playback {
  /**
   * Asked before each step forward, which it stops by answering true.
   * @type {(() => Promise<boolean>) | null}
   */
  intercept = null;
  /** Whether what is playing is the reply to the viewer's choice. */
  replying = false;
  /** Counts the loops that have played. A loop stops once it is not the latest. */
  #loop = 0;
  /** The step that the scrubber is on, while frames are on their way. @type {string | null} */
  #scrubbed = null;
  #played;

  /** @param {Playable} played */
  constructor(played) {
    this.#played = played;
  }

  forward = () =>
    this.paused(
      async () =>
        this.#played.state.atEnd ||
        (this.intercept && (await this.intercept())) ||
        this.#played.move(1),
    );
  back = () => this.paused(() => this.#played.move(-1));
  start = () => this.goTo({ step: "0" });
  end = () => this.goTo({ step: "end" });
  firstFailure = () => this.goTo({ at: "failures:1" });
  /** @param {{step: string} | {at: string}} goal */
  goTo = (goal) => this.paused(() => this.#played.goTo(goal, { duration: STEP_TIME }));

  /** Follows a drag with one seek at a time. @param {string} step */
  scrub = async (step) => {
    const idle = this.#scrubbed === null;
    this.#scrubbed = step;
    if (!idle) return;
    for (let asked = ""; this.#scrubbed !== null && asked !== this.#scrubbed; ) {
      asked = this.#scrubbed;
      await this.paused(() => this.#played.goTo({ step: asked }, ONE_FRAME));
    }
    this.#scrubbed = null;
  };

  /** Ends a drag. @param {string} step */
  settle = (step) => {
    this.#scrubbed = null;
    return this.paused(() => this.#played.open(amend(this.#played.state.link, { step })));
  };

  pause = () => {
    this.#loop++;
    this.replying = false;
    if (this.#played.state.playing) this.#played.cancel();
  };

  playOrPause = async () => {
    if (this.#played.state.playing) return this.pause();
    return this.#played.edits.after(async () => {
      const { atEnd } = this.#played.state;
      if (!atEnd || (await this.start())) await this.play(atEnd ? STEP_TIME : 0);
    });
  };

  /** @param {number} notches */
  changeSpeed = (notches) => {
    const speed = SPEEDS[SPEEDS.indexOf(this.#played.state.speed) + notches];
    if (speed) this.#played.set({ speed });
  };

  /** @param {string} stride */
  setStride = (stride) =>
    this.#played.display({
      stride: stride === this.#played.state.run.exhibit.stride ? null : stride,
    });

  /**
   * Stops playing, and acts on the run that the viewer last asked for.
   * @template T
   * @param {() => T} act
   */
  paused(act) {
    return this.#played.edits.after(() => {
      this.pause();
      return act();
    });
  }

  /** Plays to the end, or to the first failure. @param {number} wait In ms, before the first step. */
  async play(wait) {
    const played = this.#played;
    const loop = ++this.#loop;
    const going = () => loop === this.#loop && played.state.playing;
    played.set({ playing: true });
    for (let last = performance.now(); ; ) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (!going()) return;
      if (this.intercept && (await this.intercept())) break;
      if (!going()) return;
      const { frame: from, speed: chosen } = played.state;
      const speed = this.replying ? Math.max(chosen, REPLY_SPEED) : chosen;
      const now = performance.now();
      const due = speed > 30 && !this.intercept ? (Math.min(now - last, 500) * speed) / 1000 : 1;
      last = now;
      const duration = speed > 10 ? 0 : Math.min(STEP_TIME, 900 / speed);
      await played.move(Math.max(1, Math.round(due)), duration);
      if (!going()) return;
      const { frame, atEnd } = played.state;
      if (from.counters.failures === "0" && frame.counters.failures !== "0" && !this.replying) {
        this.pause();
        return void played.goTo({ at: "failures:1" }, { duration: STEP_TIME });
      }
      if (atEnd || (this.replying && frame.choice)) break;
      wait = Math.max(16, 1000 / speed) - (performance.now() - now);
    }
    this.pause();
  }
}
