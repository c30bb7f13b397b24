// The state of Predict mode: which question is due, what was answered, and the score.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Question } from "./wire.js" */

import { ask, Refused, whenReachable } from "../../lib/api.js";
import { amend } from "../../lib/links.js";
import { oneEach, Store } from "../../lib/store.js";
import { commandsOf } from "../../player/core/commands.js";

/** After this many questions of one kind, the kind that has waited longest has a turn. */
const RUN_OF_ONE_KIND = 2;

/**
 * A question that has been put. `chosen` is null while it is open, and for one that was skipped.
 * @typedef {{run: string, question: Question, open: boolean, chosen: string | null}} Turn
 */

/**
 * @typedef {object} QuizState
 * @property {Turn | null} turn
 * @property {Record<string, string>} kinds
 * @property {string | null} problem
 * @property {number} right
 * @property {number} answered
 * @property {number} nudges Rises when a step forward is refused, for the view to point at the question.
 */

/** @extends {Store<QuizState>} */
export class Quiz extends Store {
  /** The questions that are settled, oldest first. @type {Turn[]} */
  #past = [];
  /** What the server last said, and of which place. @type {{place: string, questions: Question[]}} */
  #found = { place: "", questions: [] };
  /** One request at a time, however fast the scrubber moves. @type {Promise<void> | null} */
  #looking = null;
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    super({ turn: null, kinds: {}, problem: null, right: 0, answered: 0, nudges: 0 });
    this.#controller = controller;
  }

  /** Starts asking, and gives the function that stops. */
  start() {
    const commands = commandsOf(this.#controller);
    const unsubscribe = this.#controller.subscribe(this.#follow);
    commands.intercept = this.#intercept;
    this.#follow();
    return () => {
      unsubscribe();
      commands.intercept = null;
      this.#controller.set({ conceal: false });
    };
  }

  /** @param {string | null} chosen Null skips the question. */
  answer = (chosen) => {
    if (!this.state.turn?.open) return;
    const turn = { ...this.state.turn, open: false, chosen };
    this.#past.push(turn);
    const answered = this.#past.filter((past) => past.chosen);
    const right = answered.filter((past) => past.question.right.includes(past.chosen ?? ""));
    this.set({ turn, right: right.length, answered: answered.length });
  };

  /** The request for the questions at the frame on screen. */
  get #place() {
    const { run, frame, display } = this.#controller.state;
    const kind = display.predict === "1" ? null : display.predict;
    return amend(run.link, { step: frame.step, lang: display.lang, ask: kind });
  }

  /** The best question here that has not been put before, in these words or in others. */
  get #due() {
    const { run } = this.#controller.state;
    const past = this.#past.filter((turn) => turn.run === run.link).map((turn) => turn.question);
    const fresh = this.#found.questions.filter(
      ({ kind, step, played }) =>
        kind !== "choice" && !past.some((old) => old.step === step || old.played === played),
    );
    const kinds = this.#past.map((turn) => turn.question.kind);
    const repeats = kinds.slice(-RUN_OF_ONE_KIND).filter((kind) => kind === fresh[0]?.kind);
    if (repeats.length === RUN_OF_ONE_KIND) {
      fresh.sort((a, b) => kinds.lastIndexOf(a.kind) - kinds.lastIndexOf(b.kind));
    }
    return fresh.at(0);
  }

  #follow = () => {
    const { run, frame, conceal, display } = this.#controller.state;
    if (!("predict" in display)) return;
    // The tree would answer the later questions too, so it stays hidden between them.
    if (conceal === Boolean(frame.end)) return this.#controller.set({ conceal: !frame.end });
    const known = this.#found.place === this.#place;
    const here = (/** @type {Turn} */ turn) =>
      turn.run === run.link && turn.question.step === frame.step;
    const question = known && this.#due;
    const put = question && { run: run.link, question, open: true, chosen: null };
    const last = this.#past.at(-1);
    const playingOut = last?.run === run.link && BigInt(last.question.step) < BigInt(frame.step);
    const turn = this.#past.findLast(here) ?? (put && here(put) ? put : playingOut ? last : null);
    this.set({ turn: turn ?? null });
    if (!known) this.#looking ??= this.#look();
  };

  async #look() {
    const place = this.#place;
    try {
      const { questions, kinds } = await ask(`/api/questions${place}`);
      this.#found = { place, questions };
      this.set({ kinds, problem: null });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#found = { place, questions: [] };
      if (error.input === "ask") this.#controller.display({ predict: "1" });
      else this.set({ problem: error.message });
      whenReachable(error, () => {
        if (this.#found.place === place) this.#found.place = "";
        this.#follow();
      });
    }
    this.#looking = null;
    this.#follow();
  }

  /** A step forward may not pass a question that has not been put. */
  #intercept = async () => {
    const place = this.#place;
    while (this.#looking && this.#found.place !== place && this.#place === place)
      await this.#looking;
    if (this.#place !== place) return true;
    if (this.state.turn?.open) {
      this.set({ nudges: this.state.nudges + 1 });
      return true;
    }
    const [due, [next]] = [this.#due, this.#controller.ahead];
    if (!due || !next || BigInt(due.step) >= BigInt(next.step)) return false;
    commandsOf(this.#controller).goTo({ step: due.step });
    return true;
  };
}

/** A score lasts as long as its player, however often the mode is left. */
export const quizOf = oneEach(Quiz);
