// A student's vote: chosen, on its way, and stored.
/** @import { Refused } from "../../lib/api.js" */
/** @import { Membership } from "./membership.js" */
/** @import { Poll } from "./types.js" */
import { send } from "../../lib/connection.js";

/** @typedef {{question: string, round: number, option: string}} Vote */

export class Ballot {
  /** The last that the server acknowledged. @type {Vote | null} */
  #stored = null;
  /** One that is sent again until the server has answered. @type {Vote | null} */
  #pending = null;
  /** @type {{vote: Vote, message: string} | null} */
  #refused = null;

  /** @param {Membership} membership */
  constructor(membership) {
    this.membership = membership;
  }

  /**
   * Takes the server's word on joining, and sends what could not be sent before.
   * @param {Poll | null} poll
   * @param {string | null} option
   */
  resume(poll, option) {
    this.#stored = poll && option ? { question: poll.id, round: poll.round, option } : null;
    if (this.#pending) this.#deliver(this.#pending);
  }

  /**
   * @param {Poll} poll
   * @param {string} option
   */
  cast({ id, round }, option) {
    this.#pending = { question: id, round, option };
    this.#refused = null;
    if (this.membership.state.joined) this.#deliver(this.#pending);
    this.membership.set({});
  }

  /** How things stand in a poll's present round. @param {Poll} poll */
  in({ id, round }) {
    /** @param {Vote | null | undefined} vote */
    const option = (vote) => (vote?.question === id && vote.round === round ? vote.option : null);
    const problem = option(this.#refused?.vote) && this.#refused?.message;
    return { stored: option(this.#stored), pending: option(this.#pending), problem };
  }

  /** @param {Vote} vote */
  async #deliver(vote) {
    try {
      await send("answer", vote);
      this.#stored = vote;
    } catch (caught) {
      const { retry, message } = /** @type {Refused} */ (caught);
      if (!this.membership.state.joined) return;
      if (retry) {
        setTimeout(() => this.#pending === vote && this.#deliver(vote), retry * 1000);
        return;
      }
      this.#refused = { vote, message: `Your answer was not counted. ${message}` };
    }
    if (this.#pending === vote) this.#pending = null;
    this.membership.set({});
  }
}
