// What a viewer can ask of one run, beyond playing it: leaps, choices, and another run.
/** @import { Changes } from "../../lib/links.js" */
/** @import { Edit } from "./edits.js" */
/** @import { Playable } from "./playback.js" */
import { ask } from "../../lib/api.js";
import { amend, parametersOf, pathOf } from "../../lib/links.js";
import { oneEach } from "../../lib/store.js";
import { Controller, STEP_TIME } from "./controller.js";
import { Playback } from "./playback.js";

/** A whole call in one move takes longer than a step, in ms. */
const TRUST_TIME = 1100;

class Commands extends Playback {
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    super(controller);
    this.#controller = controller;
  }

  over = () => this.#moveOn("over");
  out = () => this.#moveOn("out");
  /** A call that has returned cannot be trusted further. */
  trust = () => this.#controller.state.frame.kind === "return" || this.#moveOn("out", TRUST_TIME);
  /** @param {number} line */
  runTo = (line) => this.#moveOn(line);

  /** @param {string[]} panels */
  setPanels = (panels) => {
    const usual = String(panels) === String(this.#controller.state.run.exhibit.opens);
    return this.#controller.display({ panels: usual ? null : String(panels) });
  };

  /** Makes the choice at this frame, in place of any later ones, and plays what follows. */
  choose = async (/** @type {string} */ id) => {
    if (!(await this.#controller.edits.after(() => this.record(id)))) return;
    this.replying = true;
    await this.play(0);
  };

  /** Makes the choice, and plays nothing. It can be an `Edit`. @param {string} id */
  record = async (id) => {
    const { frame, run, link } = this.#controller.state;
    if (!frame.choice) return false;
    const kept = Number(frame.counters.choices) - (frame.choice.taken === null ? 0 : 1);
    return this.#open(amend(link, { choices: String([...run.choices.slice(0, kept), id]) }));
  };

  /** Takes back the viewer's last choice with all that followed it, and offers that choice again. */
  undo = () =>
    this.#edit(async () => {
      const { run, link } = this.#controller.state;
      if (!run.choices.length) return true;
      const choices = String(run.choices.slice(0, -1)) || null;
      return this.#open(amend(link, { choices, step: "end" }), STEP_TIME);
    });

  /** Skips the rest of what follows a choice, for a viewer who is ready with the next. */
  hurry = () => {
    const turn = this.#controller.ahead.find(({ end, choice }) => end || choice);
    if (!this.replying || !turn) return;
    this.pause();
    this.#controller.goTo({ step: turn.step });
  };

  /** A new run, from its start, once all that was typed before is in it. @param {Changes} changes */
  change = (changes) => this.#edit(() => this.restart(changes));

  /**
   * A new run, from its start. It can be an `Edit`. Inputs that were refused are sent again, since
   * this change may be what makes them right.
   * @param {Changes} changes
   */
  restart = (changes) => {
    const { link, refusal, run } = this.#controller.state;
    const typed = Object.entries(parametersOf(refusal?.link ?? "")).filter(
      ([name]) => name in run.inputs,
    );
    const fresh = { ...Object.fromEntries(typed), step: null, choices: null, ...changes };
    return this.#open(amend(link, fresh));
  };

  /** A new run, on inputs that the server draws at random. */
  shuffle = () =>
    this.#edit(async () => {
      const { link } = this.#controller.state.run;
      try {
        return await this.restart((await ask(`/api/random${link}`)).inputs);
      } catch (error) {
        const { message } = /** @type {Error} */ (error);
        this.#controller.set({ refusal: { input: null, message, link } });
        return false;
      }
    });

  /** Follows a link, keeping the way that this exhibit is shown unless the link says otherwise. */
  visit = (/** @type {string} */ link) =>
    this.#edit(() => {
      const { run, display } = this.#controller.state;
      const kept = pathOf(link) === pathOf(run.link) ? display : { embed: display.embed };
      return this.#open(amend(link, { ...kept, ...parametersOf(link) }));
    });

  /** A seek that is taking a while is given up, or the edit would wait for it. @param {Edit} edit */
  #edit(edit) {
    if (this.#controller.state.seeking) this.#controller.cancel();
    return this.#controller.edits.add(edit);
  }

  /** @param {string} link */
  #open(link, duration = 0) {
    this.pause();
    return this.#controller.open(link, { duration });
  }

  /** @param {"over" | "out" | number} then */
  #moveOn(then, duration = STEP_TIME) {
    return this.paused(() =>
      this.#controller.open(this.#controller.state.link, { then, duration }),
    );
  }
}

export const commandsOf = oneEach(Commands);
const barePlaybackOf = oneEach(Playback);

/** @type {(played: Playable) => Playback} */
export const playbackOf = (played) =>
  played instanceof Controller ? commandsOf(played) : barePlaybackOf(played);
