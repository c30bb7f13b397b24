// One clock for two players. It is `Playable`, as a controller is, so the same transport and keys
// drive it. Its step is a value of the stride's counter, and each run shows the first of its own
// steps at which the counter has that value.
/** @import { Changes } from "../../lib/links.js" */
/** @import { Source } from "../../player/core/source.js" */
/** @import { Status } from "../../player/core/state.js" */

import { amend, parametersOf } from "../../lib/links.js";
import { Store } from "../../lib/store.js";
import { Controller, STEP_TIME } from "../../player/core/controller.js";
import { Edits } from "../../player/core/edits.js";
import { IDLE } from "../../player/core/state.js";
import { greatest, pairState, sharedStride, tickOf } from "./state.js";

/** @typedef {Parameters<Controller["open"]>[1]} Options */

/** @extends {Store<ReturnType<typeof pairState>>} */
export class Clock extends Store {
  /** The runs share it, so that the clock's commands wait for what is typed for either. */
  edits = new Edits();
  #status = IDLE;
  /** The reading that the runs are on their way to. @type {bigint | null} */
  #wanted = null;
  #opening = 0;

  /** @param {Controller[]} sides */
  constructor(sides) {
    super(pairState(sides[0].state, sides[1].state, IDLE));
    this.sides = sides;
    this.source = sides[0].source;
    for (const side of sides) {
      side.edits = this.edits;
      let { link } = side.state.run;
      side.subscribe(({ run }) => {
        const changed = run.link !== link;
        link = run.link;
        this.set({});
        if (changed && !this.#opening) this.#align([side]);
      });
    }
  }

  /**
   * @param {Source} source
   * @param {string} a
   * @param {string} b
   */
  static async open(source, a, b, signal = new AbortController().signal) {
    const open = (/** @type {string} */ link) => Controller.open(source, plain(link), signal);
    const clock = new Clock(await Promise.all([a, b].map(open)));
    await clock.#align(placed(clock.sides, [a, b]));
    return clock;
  }

  /** @param {Partial<Status>} status */
  set(status) {
    this.#status = { ...this.#status, ...status };
    if ("conceal" in status) for (const side of this.sides) side.set({ conceal: status.conceal });
    super.set(this.#read());
  }

  /** Shows a comparison's link. Its own `step` is a reading of the clock. @param {string} link */
  async open(link) {
    const { a, b, step } = parametersOf(link);
    const at = step && { step: null, at: `${this.state.stride}:${step}` };
    const links = [a, b].map((side) => (at ? amend(side, at) : side));
    this.#wanted = null;
    this.#opening++;
    const opened = await this.#each((side, i) => side.open(plain(links[i])));
    this.#opening--;
    this.set({});
    await this.#align(placed(this.sides, links));
    return opened;
  }

  /**
   * @param {{step: string} | {at: string}} goal
   * @param {Options} options
   */
  async goTo(goal, options = {}) {
    this.#wanted = null;
    const [counter, value] = "at" in goal ? goal.at.split(":") : ["step", goal.step];
    if (counter === "failures") return this.#toFailure(options);
    const reading = counter === "step" && value !== "end";
    const each = reading ? { at: `${this.state.stride}:${value}` } : goal;
    return this.#each((side) => side.goTo(each, options));
  }

  /** @param {number} ticks */
  async move(ticks, duration = STEP_TIME) {
    const from = this.state.link;
    const now = this.#wanted ?? BigInt(this.state.frame.step);
    // A counter may rise by many at once, so a short way back need not change anything.
    for (let way = BigInt(ticks); ; way *= 2n) {
      const tick = greatest([0n, now + way]);
      const arrival = this.goTo({ step: String(tick) }, { duration });
      this.#wanted = tick;
      if (!(await arrival)) return false;
      if (ticks >= 0 || !tick || this.state.link !== from) break;
    }
    this.#wanted = null;
    return true;
  }

  /** Both runs at one step of their own, to go on from there line by line. @param {string} step */
  async meet(step) {
    this.display({ stride: "step" });
    return this.goTo({ step }, { duration: STEP_TIME });
  }

  /** @param {Changes} changes */
  display(changes) {
    this.#wanted = null;
    return this.#each((side) => side.display(changes));
  }

  cancel() {
    this.#wanted = null;
    for (const side of this.sides) side.cancel();
    this.set({ playing: false });
  }

  destroy() {
    this.cancel();
    for (const side of this.sides) side.destroy();
    super.destroy();
  }

  #read() {
    const state = pairState(this.sides[0].state, this.sides[1].state, this.#status);
    if (!this.#opening) return state;
    // Until both runs have arrived, keep the old link, so that Back never leads to half a change.
    const { link, run } = this.state;
    return { ...state, link, run: { ...state.run, link: run.link } };
  }

  /** @param {(side: Controller, index: number) => Promise<boolean>} act */
  async #each(act) {
    return (await Promise.all(this.sides.map(act))).every(Boolean);
  }

  /** Gives both runs one stride. If just one was put at a step, the other keeps up with it. */
  async #align(/** @type {Controller[]} */ leaders) {
    const stride = sharedStride(this.sides[0].state, this.sides[1].state);
    await this.#each(async (side) => side.state.stride === stride || side.display({ stride }));
    if (leaders.length === 1) await this.#follow(leaders[0], {});
  }

  /**
   * @param {Controller} leader
   * @param {Options} options
   */
  #follow(leader, options) {
    const { stride } = this.state;
    const at = `${stride}:${tickOf(leader.state.frame, stride)}`;
    return this.#each(async (side) => side === leader || side.goTo({ at }, options));
  }

  /** @param {Options} options */
  async #toFailure(options) {
    const goal = { at: "failures:1" };
    const failing = this.sides.find(({ state }) => state.extent.marks.some((mark) => mark.failure));
    if (!failing) return this.#each((side) => side.goTo(goal, options));
    return (await failing.goTo(goal, options)) && this.#follow(failing, options);
  }
}

/** @type {(sides: Controller[], links: string[]) => Controller[]} */
const placed = (sides, links) => sides.filter((_, i) => /[?&](step|at)=./i.test(links[i]));

/** There is no room for a run's usual panels, so it has only those that its link names. */
export const plain = (/** @type {string} */ link) =>
  amend(link, { panels: parametersOf(link).panels ?? "", embed: null });
