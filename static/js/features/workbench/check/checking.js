// A player's check: asking for it, waiting for it, and which of its failures is open.
/** @import { Controller } from "../../../player/core/controller.js" */
/** @import { Report } from "../../../wire.js" */

import { send, socket } from "../../../lib/connection.js";
import { oneEach, Store } from "../../../lib/store.js";
import { commandsOf } from "../../../player/core/commands.js";
import { draftOf } from "../draft.js";

/**
 * @typedef {object} CheckingState
 * @property {{percent: number, waiting: boolean} | null} progress
 * @property {Report | null} report
 * @property {string | null} notice Why there is no report.
 * @property {number} open Which of the report's failures.
 */

let checks = 0;

/** What a report is about. A check tries its own inputs, so the run's do not matter. @param {Controller} controller */
const subjectOf = ({ state: { run } }) => JSON.stringify([run.exhibit.name, run.flaw, run.source]);

/** @extends {Store<CheckingState>} */
class Checking extends Store {
  #id = 0;
  #subject = "";
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    super({ progress: null, report: null, notice: null, open: 0 });
    this.#controller = controller;
    socket.on("checking", ({ id, ...progress }) => id === this.#id && this.set({ progress }));
    socket.on("checked", ({ id, report, error }) => {
      if (id === this.#id) this.#end(report ?? null, error?.message ?? null);
    });
    socket.on("disconnect", () => this.#id && this.#end(null, "The connection was lost."));
  }

  /** Whether the program has changed since it was checked. */
  get stale() {
    return this.#subject !== subjectOf(this.#controller) || !draftOf(this.#controller).running;
  }

  /** The failure that is on screen, if any. */
  get shown() {
    const { report, open } = this.state;
    const unfolded = this.#controller.state.display.check === "1";
    return (unfolded && !this.stale && report?.failures[open]) || null;
  }

  async start() {
    const [controller, id] = [this.#controller, ++checks];
    const draft = draftOf(controller);
    this.#id = id;
    commandsOf(controller).pause();
    this.set({ progress: { percent: 0, waiting: false }, report: null, notice: null, open: 0 });
    const running = draft.running || (await draft.run());
    if (id !== this.#id) return;
    // What could not run has a message in the editor.
    controller.display({ check: "1", ...(!running && { edit: "1" }) });
    if (!running) return this.#end(null, "Your text is not running yet. The editor says why.");
    this.#subject = subjectOf(controller);
    await send("check", { link: controller.state.run.link, id }).catch(({ message }) => {
      if (id === this.#id) this.#end(null, message);
    });
  }

  cancel() {
    if (!this.#id) return;
    socket.emit("cancel-check");
    this.#end(null, "The check was cancelled.");
  }

  /**
   * @param {Report | null} report
   * @param {string | null} notice
   */
  #end(report, notice) {
    this.#id = 0;
    this.set({ progress: null, report, notice });
  }
}

export const checkingOf = oneEach(Checking);
