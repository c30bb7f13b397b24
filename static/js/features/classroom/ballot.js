// A student's vote: chosen, on its way, and stored.
/** @import { Refused } from "../../lib/api.js" */
/** @import { Membership } from "./membership.js" */
/** @import { Poll } from "./wire.js" */
import { send } from "../../lib/connection.js";
import { lettersIn } from "../questions/card.js";

/** @typedef {{question: string, round: number, option: string}} Vote */

export class Ballot {
  /** Why a vote was not counted. It outlasts its question, which may be long gone. */
  problem = "";
  /** Those that the server has acknowledged, the latest last. @type {Vote[]} */
  #stored = [];
  /** One that is sent again until the server has answered. @type {(Vote & {letter: string}) | null} */
  pending = null;

  /** @param {Membership} membership */
  constructor(membership) {
    this.membership = membership;
  }

  /**
   * Takes the server's word on joining, and sends what could not be sent before.
   * @param {Poll | null} poll
   * @param {(string | null)[]} options This student's in each of its rounds.
   */
  resume(poll, options) {
    this.#stored = options.flatMap((option, index) =>
      poll && option ? [{ question: poll.id, round: index + 1, option }] : [],
    );
    if (this.pending) this.#deliver(this.pending);
  }

  /**
   * @param {Poll} poll
   * @param {string} option
   */
  cast(poll, option) {
    this.pending = {
      question: poll.id,
      round: poll.round,
      option,
      letter: lettersIn(poll, option),
    };
    if (this.membership.state.joined) this.#deliver(this.pending);
    this.dismiss();
  }

  dismiss = () => {
    this.problem = "";
    this.membership.set({});
  };

  /** How things stand in a poll's present round, and what was answered before it. @param {Poll} poll */
  in({ id, round }) {
    /** @param {(Vote | null)[]} votes @param {number} wanted */
    const latest = (votes, wanted) =>
      votes.findLast((vote) => vote?.question === id && vote.round === wanted)?.option ?? null;
    return {
      stored: latest(this.#stored, round),
      pending: latest([this.pending], round),
      first: latest(this.#stored, round - 1),
    };
  }

  /** @param {Vote & {letter: string}} sent */
  async #deliver(sent) {
    const { letter, ...vote } = sent;
    try {
      await send("answer", vote);
      this.#stored.push(vote);
    } catch (caught) {
      const { retry, message } = /** @type {Refused} */ (caught);
      if (!this.membership.state.joined) return;
      if (retry) {
        setTimeout(() => this.pending === sent && this.#deliver(sent), retry * 1000);
        return;
      }
      this.problem = `Your answer was not counted. ${message} You had sent ${letter}.`;
    }
    if (this.pending === sent) this.pending = null;
    this.membership.set({});
  }
}
