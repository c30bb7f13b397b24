// A player's check: asking for it, waiting for its trials and its proofs, and what is open in it.
/** @import { Controller } from "../../../player/core/controller.js" */
/** @import { Report, Row } from "../../../wire.js" */

import { send, socket } from "../../../lib/connection.js";
import { oneEach, Store } from "../../../lib/store.js";
import { commandsOf } from "../../../player/core/commands.js";
import { draftOf } from "../draft.js";
import { QUESTIONS, questionOf } from "./questions.js";

/**
 * @typedef {object} CheckingState
 * @property {{percent: number, waiting: boolean} | null} progress Of the trials.
 * @property {Report | null} report
 * @property {string | null} notice Why there is no report, or no proof.
 * @property {number} asked Which of the four questions is open.
 * @property {number} open Which of the report's failures, or −1.
 * @property {Row | null} row The one that is open.
 */

const KEPT = 1;
/** @type {Row["strength"][]} */
const WEAKEST_FIRST = ["failed", "open", "tried", "proved"];

let checks = 0;

/** What a report is about. A check tries its own inputs, so the run's do not matter. @param {Controller} controller */
const subjectOf = ({ state: { run } }) => JSON.stringify([run.exhibit.name, run.flaw, run.source]);

/** @type {(a: Row, b: Row) => number} */
const byStrength = (a, b) => WEAKEST_FIRST.indexOf(a.strength) - WEAKEST_FIRST.indexOf(b.strength);

/**
 * Failing rows come first, and then the question's obligations in their order.
 * @param {Report | null} report
 * @param {number} question
 */
export function rowsFor(report, question) {
  const rows = QUESTIONS[question].obligations.flatMap(
    (name) => report?.rows.filter(({ obligation }) => obligation === name) ?? [],
  );
  return rows.sort((a, b) => Number(b.strength === "failed") - Number(a.strength === "failed"));
}

/** @extends {Store<CheckingState>} */
class Checking extends Store {
  #id = 0;
  #subject = "";
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    super({ progress: null, report: null, notice: null, asked: KEPT, open: -1, row: null });
    this.#controller = controller;
    socket.on("checking", ({ id, ...progress }) => {
      if (id === this.#id && !this.state.report) this.set({ progress });
    });
    socket.on("tried", ({ id, report }) => id === this.#id && this.#show(report));
    socket.on("checked", ({ id, report, error }) => {
      if (id !== this.#id) return;
      if (!report) return this.#stop(error.message);
      this.#id = 0;
      this.#show(report);
    });
    socket.on("disconnect", () => this.#id && this.#stop("The connection was lost."));
  }

  /** Whether the program has changed since it was checked. */
  get stale() {
    return this.#subject !== subjectOf(this.#controller) || !draftOf(this.#controller).running;
  }

  get #visible() {
    return this.#controller.state.display.check === "1" && !this.stale;
  }

  /** The failure that is on screen, if any. */
  get shown() {
    const { report, open } = this.state;
    return (this.#visible && report?.failures[open]) || null;
  }

  /** The listing's line for the row that is on screen, if any. */
  get line() {
    return (this.#visible && this.state.row?.line) || null;
  }

  /** The weakest strength on each line of the text, among the rows on screen. */
  get marks() {
    const rows = this.#visible ? rowsFor(this.state.report, this.state.asked) : [];
    const possible = rows.filter(({ impossible }) => !impossible);
    return new Map(
      possible
        .sort(byStrength)
        .reverse()
        .map(({ place, strength }) => [place[0], strength]),
    );
  }

  async start() {
    const [controller, id] = [this.#controller, ++checks];
    const draft = draftOf(controller);
    this.#id = id;
    commandsOf(controller).pause();
    const progress = { percent: 0, waiting: false };
    this.set({ progress, report: null, notice: null, open: -1, row: null });
    const running = draft.running || (await draft.run());
    if (id !== this.#id) return;
    // What could not run has a message in the editor.
    controller.display({ check: "1", ...(!running && { edit: "1" }) });
    if (!running) return this.#stop("Your text is not running yet. The editor says why.");
    this.#subject = subjectOf(controller);
    await send("check", { link: controller.state.run.link, id }).catch(({ message }) => {
      if (id === this.#id) this.#stop(message);
    });
  }

  cancel() {
    if (!this.#id) return;
    socket.emit("cancel-check");
    this.#stop("The check was cancelled.");
  }

  /** Opens a question, at its first failure and its weakest row. @param {number} asked */
  ask(asked) {
    const { report } = this.state;
    const open = report?.failures.findIndex(({ obligation }) => questionOf(obligation) === asked);
    const [row = null] = rowsFor(report, asked).sort(byStrength);
    this.set({ asked, open: open ?? -1, row });
  }

  /** @param {number} open */
  pick(open) {
    const failure = this.state.report?.failures[open];
    if (!failure) return;
    this.ask(questionOf(failure.obligation));
    this.set({ open });
  }

  /** A failure that is being read stays open when the proofs arrive. @param {Report} report */
  #show(report) {
    const reading = this.state.open > 0 && this.state.report?.failures[this.state.open].obligation;
    this.set({ progress: null, report });
    const { failures, rows } = report;
    if (failures.length) {
      return this.pick(
        Math.max(
          0,
          failures.findIndex(({ obligation }) => obligation === reading),
        ),
      );
    }
    const [weakest] = [...rowsFor(report, KEPT), ...rows].sort(byStrength);
    this.ask(weakest ? questionOf(weakest.obligation) : KEPT);
  }

  /** What the trials have found stays. @param {string} notice */
  #stop(notice) {
    const { report } = this.state;
    this.#id = 0;
    this.set({ progress: null, report: report && { ...report, proving: false }, notice });
  }
}

export const checkingOf = oneEach(Checking);
