// What a viewer can ask of a player, in terms of its controller.
/** @import { Changes } from "../../lib/links.js" */
/** @import { Controller } from "./controller.js" */

import { ask } from "../../lib/api.js";
import { amend, parametersOf, pathOf } from "../../lib/links.js";
import { oneEach } from "../../lib/store.js";
import { ONE_FRAME, STEP_TIME } from "./controller.js";

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 1000, 5000];
/** What follows a choice plays at least this fast, to get back to the viewer's turn. */
const REPLY_SPEED = 2;
const FIRST_FAILURE = { at: "failures:1" };

class Commands {
  /**
   * Asked before each step forward, which it stops by answering true.
   * @type {(() => Promise<boolean>) | null}
   */
  intercept = null;
  /** Rises to end the loop that is playing. */
  #turn = 0;
  #replying = false;
  /** The step that the scrubber is on, while frames are on their way. @type {string | null} */
  #scrubbed = null;
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  forward = async () =>
    this.#paused.state.atEnd ||
    (this.intercept && (await this.intercept())) ||
    this.#controller.move(1);
  back = () => this.#paused.move(-1);
  start = () => this.#paused.goTo({ step: "0" }, { duration: STEP_TIME });
  end = () => this.#paused.goTo({ step: "end" }, { duration: STEP_TIME });
  firstFailure = () => this.goTo(FIRST_FAILURE);
  over = () => this.#moveOn("over");
  out = () => this.#moveOn("out");
  /** A call that has returned cannot be trusted further. */
  trust = () => this.#controller.state.frame.kind === "return" || this.#moveOn("out", 1100);
  /** @param {number} line */
  runTo = (line) => this.#moveOn(line);
  /** @param {{step: string} | {at: string}} goal */
  goTo = (goal) => this.#paused.goTo(goal, { duration: STEP_TIME });

  /** Follows a drag with one seek at a time. @param {string} step */
  scrub = async (step) => {
    const idle = this.#scrubbed === null;
    this.#scrubbed = step;
    if (!idle) return;
    for (let asked; this.#scrubbed !== null && asked !== this.#scrubbed; ) {
      asked = this.#scrubbed;
      await this.#paused.goTo({ step: asked }, ONE_FRAME);
    }
    this.#scrubbed = null;
  };

  /** Ends a drag. @param {string} step */
  settle = (step) => {
    this.#scrubbed = null;
    return this.#paused.open(amend(this.#controller.state.link, { step }));
  };

  pause = () => {
    this.#turn++;
    this.#replying = false;
    if (this.#controller.state.playing) this.#controller.cancel();
  };

  playOrPause = async () => {
    const { playing, atEnd } = this.#controller.state;
    if (playing) return this.pause();
    if (atEnd && !(await this.start())) return;
    return this.#play(atEnd ? STEP_TIME : 0);
  };

  /** @param {number} notches */
  changeSpeed = (notches) => {
    const speed = SPEEDS[SPEEDS.indexOf(this.#controller.state.speed) + notches];
    if (speed) this.#controller.set({ speed });
  };

  /** @param {string} stride */
  setStride = (stride) =>
    this.#controller.display({
      stride: stride === this.#controller.state.run.exhibit.stride ? null : stride,
    });

  /** @param {string[]} panels */
  setPanels = (panels) => {
    const usual = String(panels) === String(this.#controller.state.run.exhibit.opens);
    return this.#controller.display({ panels: usual ? null : String(panels) });
  };

  /** Makes the choice at this frame, in place of any later ones, and plays what follows. */
  choose = async (/** @type {string} */ id) => {
    const { frame, run, link } = this.#controller.state;
    if (!frame.choice) return;
    const kept = Number(frame.counters.choices) - (frame.choice.taken === null ? 0 : 1);
    const choices = String([...run.choices.slice(0, kept), id]);
    if (!(await this.#paused.open(amend(link, { choices })))) return;
    this.#replying = true;
    await this.#play(0);
  };

  /** Skips the rest of what follows a choice, for a viewer who is ready with the next. */
  hurry = () => {
    const turn = this.#controller.ahead.find(({ end, choice }) => end || choice);
    if (this.#replying && turn) this.#paused.goTo({ step: turn.step });
  };

  /** A new run, from its start. What was typed and refused stays, as this may be what mends it. */
  change = (/** @type {Changes} */ changes) => {
    const { link, refusal, run } = this.#controller.state;
    const typed = Object.entries(parametersOf(refusal?.link ?? "")).filter(
      ([name]) => name in run.inputs,
    );
    const fresh = { ...Object.fromEntries(typed), step: null, choices: null, ...changes };
    return this.#paused.open(amend(link, fresh));
  };

  /** A new run, on inputs that the server draws at random. */
  shuffle = async () => {
    const { link } = this.#controller.state.run;
    try {
      const { inputs } = await ask(`/api/random${link}`);
      await this.change(inputs);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#controller.set({ refusal: { input: null, message, link } });
    }
  };

  /** Follows a link, keeping the way that this exhibit is shown unless the link says otherwise. */
  visit = (/** @type {string} */ link) => {
    const { run, display } = this.#controller.state;
    const kept = pathOf(link) === pathOf(run.link) ? display : { embed: display.embed };
    return this.#paused.open(amend(link, { ...kept, ...parametersOf(link) }));
  };

  get #paused() {
    this.pause();
    return this.#controller;
  }

  /** @param {"over" | "out" | number} then */
  #moveOn(then, duration = STEP_TIME) {
    return this.#paused.open(this.#controller.state.link, { then, duration });
  }

  /** Plays to the end, or to the first failure. @param {number} wait In ms, before the first step. */
  async #play(wait) {
    const controller = this.#controller;
    const turn = ++this.#turn;
    const going = () => turn === this.#turn && controller.state.playing;
    controller.set({ playing: true });
    for (let last = performance.now(); ; ) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (!going()) return;
      if (this.intercept && (await this.intercept())) break;
      if (!going()) return;
      const { frame: from, speed: chosen } = controller.state;
      const speed = this.#replying ? Math.max(chosen, REPLY_SPEED) : chosen;
      const now = performance.now();
      const due = speed > 30 && !this.intercept ? (Math.min(now - last, 500) * speed) / 1000 : 1;
      last = now;
      const duration = speed > 10 ? 0 : Math.min(STEP_TIME, 900 / speed);
      await controller.move(Math.max(1, Math.round(due)), duration);
      if (!going()) return;
      const { frame, atEnd } = controller.state;
      if (from.counters.failures === "0" && frame.counters.failures !== "0" && !this.#replying) {
        return void this.firstFailure();
      }
      if (atEnd || (this.#replying && frame.choice)) break;
      wait = Math.max(16, 1000 / speed) - (performance.now() - now);
    }
    this.pause();
  }
}

export const commandsOf = oneEach(Commands);
