// The text being edited. It runs whenever it is a program, and the browser keeps it meanwhile.
/** @import { Controller } from "../../player/core/controller.js" */
/** @import { Run } from "../../wire.js" */

import { ask } from "../../lib/api.js";
import { amend } from "../../lib/links.js";
import { recall, remember } from "../../lib/storage.js";
import { oneEach, Store } from "../../lib/store.js";
import { commandsOf } from "../../player/core/commands.js";

/** How long typing must pause before the text is run, in ms. */
const PAUSE = 450;

/** @typedef {{message: string, at?: {line: number, column: number}}} Problem */

/**
 * @typedef {object} DraftState
 * @property {string} text
 * @property {Problem | null} problem Why the text is not what is running.
 * @property {Record<number, number>} lines For each line of the listing, its line in the text.
 * @property {string | null} typeset The text in the book's symbols and layout, if it is a program.
 */

/** What was last typed for an exhibit, and over which program. @param {Run} run */
export function keptFor(run) {
  /** @type {{text: string, over: string} | null} */
  const kept = JSON.parse(recall(`draft.${run.exhibit.name}`) ?? "null");
  return kept;
}

/** @param {Run} run */
function textFor(run) {
  const kept = keptFor(run);
  return kept?.over === run.source ? kept.text : unixLines(run.source ?? "");
}

/** @param {string} text */
export const unixLines = (text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** @extends {Store<DraftState>} */
class Draft extends Store {
  #timer = 0;
  /** The texts that this has sent to run, and has not yet seen running. @type {Set<string | null>} */
  #sent = new Set();
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    super({ text: textFor(controller.state.run), problem: null, lines: {}, typeset: null });
    this.#controller = controller;
    let seen = controller.state;
    controller.subscribe((state) => {
      const before = seen;
      seen = state;
      if (state.run.source !== before.run.source) this.#follow(state.run);
      else if (state.online && !before.online && this.state.problem) this.run();
    });
  }

  /** Whether the player is showing this very text. */
  get running() {
    return this.state.text === unixLines(this.#controller.state.run.source ?? "");
  }

  /** @param {string} text */
  write(text) {
    if (text === this.state.text) return;
    this.set({ text, lines: {}, typeset: null });
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.run(), PAUSE);
  }

  /** Puts the text in the player, at the same step if it has one, and says whether it is there. */
  async run() {
    clearTimeout(this.#timer);
    const [controller, { text }] = [this.#controller, this.state];
    if (controller.state.run.source === null) return true;
    const json = { link: controller.state.run.link, text: text.toWellFormed() };
    const { link, ...reading } = await ask("/api/program", { json }).catch(({ message }) => ({
      problem: { message },
    }));
    if (text !== this.state.text) return false;
    this.set({ problem: null, ...reading });
    if (link && !this.running) {
      const { display, frame } = controller.state;
      this.#sent.add(json.text);
      commandsOf(controller).pause();
      await controller.open(amend(link, { ...display, step: frame.step }));
    }
    return this.running;
  }

  /** A flaw, an example or the Back button has brought another program, or this one has arrived. @param {Run} run */
  #follow(run) {
    if (this.#sent.delete(run.source)) return this.#keep();
    this.set({ text: textFor(run), problem: null, lines: {}, typeset: null });
    this.run();
  }

  #keep() {
    const { exhibit, source } = this.#controller.state.run;
    remember(`draft.${exhibit.name}`, JSON.stringify({ text: this.state.text, over: source }));
  }
}

export const draftOf = oneEach(Draft);
