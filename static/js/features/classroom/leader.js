// A leader's player and the room, each kept at the other's place.
/** @import { Refused } from "../../lib/api.js" */
/** @import { Membership } from "./membership.js" */
/** @import { LedRoom } from "./wire.js" */

import { Unreachable } from "../../lib/api.js";
import { send } from "../../lib/connection.js";
import { amend } from "../../lib/links.js";
import { Store } from "../../lib/store.js";
import { commandsOf } from "../../player/core/commands.js";
import { Controller, STEP_TIME } from "../../player/core/controller.js";
import { socketSource } from "../../player/core/source.js";
import { conceals, excerptOf, linkOf } from "./position.js";

/** Between one lead and the next while a run plays, in ms. Phones are told no faster. */
const GAP = 50;
/** A second press within this many ms is the same press. */
const MOMENT = 400;

export class Leader {
  /** Where the player and the room last agreed. */
  #agreed;
  /** The room's version after this page's last lead. Pushes up to it are echoes. */
  #version;
  /** @type {Promise<void> | null} */
  #leading = null;
  /** What was pressed a moment ago, and whether a question was up. */
  pressed = new Store({ event: "", asking: false });
  #momentOver = 0;
  /** What the player says only for want of a connection. @type {unknown} */
  #outage = null;

  /**
   * @param {Membership} membership
   * @param {LedRoom} room
   */
  constructor(membership, room) {
    this.membership = membership;
    this.#agreed = linkOf(room);
    this.#version = room.version;
    this.controller = new Controller(socketSource, excerptOf(room, this.#agreed));
    this.controller.set({ conceal: conceals(room) });
    this.controller.display({});
    let shown = this.#agreed;
    this.controller.subscribe(({ link }) => {
      const moved = link !== shown;
      shown = link;
      if (moved && link !== this.#agreed) this.#startLeading();
    });
    membership.subscribe(() => this.#follow());
    membership.onJoined = (reply) => {
      this.#version = Math.min(this.#version, reply.room.version) - 1;
      if (this.controller.state.refusal === this.#outage) this.controller.set({ refusal: null });
    };
  }

  get room() {
    return /** @type {LedRoom} */ (this.membership.state.room);
  }

  /**
   * Sends a message once the room is where the player is. Rejects if it is refused.
   * @param {string} event
   * @param {object} [message]
   */
  async send(event, message) {
    // The server passes over a press that was meant for another stage of the vote.
    const { question } = this.room;
    const seen = question ? `${question.id}.${question.round}.${question.phase}` : "";
    commandsOf(this.controller).pause();
    await this.#leading;
    if (!this.membership.state.joined) {
      throw new Unreachable("There is no connection. Try again in a moment.");
    }
    await send(event, { ...message, seen });
  }

  /** The same, but a refusal is shown on the page. */
  act = (/** @type {string} */ event, /** @type {object} */ message = {}) => {
    this.pressed.set({ event, asking: Boolean(this.room.question) });
    clearTimeout(this.#momentOver);
    this.#momentOver = setTimeout(() => this.pressed.set({ event: "" }), MOMENT);
    this.controller.set({ refusal: null });
    this.controller.edits.after(() =>
      this.send(event, message).catch((error) => this.#show(error)),
    );
  };

  /** The same for a key, which may bounce. Only steps and slides may be hurried through. */
  actOnKey = (/** @type {string} */ event, /** @type {object} */ message = {}) => {
    const { event: last, asking } = this.pressed.state;
    const paging = ["next", "back"].includes(event) && !asking && !this.room.question;
    if (event !== last || paging) this.act(event, message);
  };

  #startLeading() {
    this.#leading ??= this.#lead().finally(() => {
      this.#leading = null;
      this.#follow();
    });
  }

  async #lead() {
    try {
      while (this.controller.state.link !== this.#agreed && this.membership.state.joined) {
        this.#agreed = this.controller.state.link;
        this.#version = (await send("lead", { link: this.#agreed, yields: true })).version;
        if (this.controller.state.playing) await new Promise((wake) => setTimeout(wake, GAP));
      }
    } catch (caught) {
      const error = /** @type {Refused} */ (caught);
      this.#version = -1;
      // The page already says that a question is up, or that the class has ended.
      const evident = error.input === "question" || error.input === "ended";
      if (this.membership.state.joined && !evident) this.#show(error);
    }
  }

  /** Shows what the other leader, or a message from this one, has made of the room. */
  #follow() {
    const { room, controller } = this;
    if (controller.state.conceal !== conceals(room)) controller.set({ conceal: conceals(room) });
    if (this.#leading || room.version <= this.#version) return;
    this.#version = room.version;
    const link = linkOf(room);
    if (link === this.#agreed && link === controller.state.link) return;
    this.#agreed = link;
    commandsOf(controller).pause();
    const sameRun = amend(link, { step: null }) === amend(controller.state.link, { step: null });
    if (sameRun) controller.goTo({ step: room.frame.step }, { duration: STEP_TIME });
    else controller.open(link, { duration: STEP_TIME });
  }

  /** @param {Error} error */
  #show(error) {
    const refusal = { input: null, message: error.message, link: this.controller.state.link };
    if (error instanceof Unreachable) this.#outage = refusal;
    this.controller.set({ refusal });
  }
}
