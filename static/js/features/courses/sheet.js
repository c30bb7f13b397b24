// A student's sheet for an assignment. An attempt is stored at once, and its grade is pushed later.
/** @import { Answers, Standing, Task } from "../lessons/types.js" */
/** @import { Refusal } from "../../wire.js" */
/** @import { Mark } from "./wire.js" */
import { ask, Refused, whenReachable } from "../../lib/api.js";
import { send, socket } from "../../lib/connection.js";
import { authorization } from "../../lib/keys.js";
import { Store } from "../../lib/store.js";

/**
 * @typedef {object} Marked
 * @property {number} points That it is worth.
 * @property {number | null} left Attempts, if they are limited.
 * @property {number | null} place In the queue.
 * @property {number} [attempt] The number of the latest, which the next two describe.
 * @property {"waiting" | "graded" | "unread"} [state]
 * @property {Refusal} [error]
 */
/**
 * @typedef {object} Shown
 * @property {string} name
 * @property {Record<string, Standing & Marked>} standings
 * @property {Mark} mark
 * @property {number} out_of
 * @property {string} note
 * @property {number | null} due
 * @property {number | null} release
 * @property {"flag" | "refuse"} late
 * @property {string} closed Why no attempt is taken, if none is.
 */

/** @typedef {{shown?: Shown, failure?: Refused}} SheetState */

/**
 * It is a `Grading` too.
 * @extends {Store<SheetState>}
 */
export class Sheet extends Store {
  #route;
  #headers;
  #watch;

  /**
   * @param {string} homework
   * @param {string} key
   */
  constructor(homework, key) {
    super({});
    this.#route = `/api/homework/${homework}`;
    this.#headers = authorization(key);
    this.drafts = `${homework}.${key.slice(0, 6)}`;
    // If this fails, the socket has dropped, and it is sent again when that is back.
    this.#watch = () => send("watch", { homework, key }).then(this.#show, () => {});
    socket.on("connect", () => this.state.shown?.mark.waiting && this.#watch());
    socket.on("graded", this.#show);
    socket.on("queued", ({ places }) => {
      const standings = Object.entries(this.state.shown?.standings ?? {});
      const moved = standings.map(([id, standing]) => [
        id,
        { ...standing, place: places[id] ?? null },
      ]);
      this.#show({ standings: Object.fromEntries(moved) });
    });
  }

  /** @param {Partial<Shown>} changes */
  #show = (changes) =>
    this.set({
      shown: /** @type {Shown} */ ({ ...this.state.shown, ...changes }),
      failure: undefined,
    });

  async load() {
    try {
      this.#show(await ask(`${this.#route}/sheet`, { headers: this.#headers }));
      if (this.state.shown?.mark.waiting) this.#watch();
    } catch (failure) {
      if (!(failure instanceof Refused)) throw failure;
      this.set({ failure });
      whenReachable(failure, () => this.load());
    }
  }

  /** @param {Task} task @returns {Standing & Marked} */
  standing = (task) =>
    this.state.shown?.standings[task.id] ?? {
      tried: [],
      finished: false,
      points: 0,
      left: 0,
      place: null,
    };

  /** @param {Task} task @param {string | Answers} answer */
  submit = async (task, answer) => {
    const json = { task: task.id, answer };
    const { attempt } = await ask(`${this.#route}/attempts`, { json, headers: this.#headers });
    await this.load();
    const graded = await this.#once(
      task,
      (now) => (now.attempt ?? 0) >= attempt && now.state !== "waiting",
    );
    if (graded.attempt !== attempt) {
      const message = "You handed in this very answer before, so it does not count again.";
      throw new Refused({ input: null, message });
    }
    if (graded.error) throw new Refused(graded.error);
    return graded;
  };

  /** @param {Task} task */
  gradeStart = (task) =>
    ask(`${this.#route}/starts`, { json: { task: task.id }, headers: this.#headers });

  /** @param {Task} task @param {Answers} answer @returns {Promise<string>} A link. */
  run = async (task, answer) =>
    (await ask(`${this.#route}/runs`, { json: { task: task.id, answer }, headers: this.#headers }))
      .link;

  /**
   * @param {Task} task
   * @param {(standing: Marked) => boolean} holds
   * @returns {Promise<Standing & Marked>}
   */
  #once(task, holds) {
    return new Promise((resolve) => {
      const look = () => {
        if (!holds(this.standing(task))) return;
        unsubscribe();
        resolve(this.standing(task));
      };
      const unsubscribe = this.subscribe(look);
      look();
    });
  }
}
