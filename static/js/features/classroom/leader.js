// A leader's player and the room, each kept at the other's place.
/** @import { Refused } from "../../lib/api.js" */
/** @import { Membership } from "./membership.js" */
/** @import { LedRoom } from "./types.js" */

import { send } from "../../lib/connection.js";
import { amend } from "../../lib/links.js";
import { commandsOf } from "../../player/core/commands.js";
import { Controller, STEP_TIME } from "../../player/core/controller.js";
import { socketSource } from "../../player/core/source.js";
import { excerptOf, isAsking, linkOf } from "./position.js";

/** Between one lead and the next while a run plays, in ms. Phones are told no faster. */
const GAP = 50;

export class Leader {
  /** Where the player and the room last agreed. */
  #agreed;
  /** The room's version after this page's last lead. Pushes up to it are echoes. */
  #version;
  /** @type {Promise<void> | null} */
  #leading = null;

  /**
   * @param {Membership} membership
   * @param {LedRoom} room
   */
  constructor(membership, room) {
    this.membership = membership;
    this.#agreed = linkOf(room);
    this.#version = room.version;
    this.controller = new Controller(socketSource, excerptOf(room, this.#agreed));
    this.controller.set({ conceal: isAsking(room) });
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
    commandsOf(this.controller).pause();
    await this.#leading;
    if (!this.membership.state.joined)
      throw new Error("There is no connection. Try again in a moment.");
    await send(event, message);
  }

  /** The same, but a refusal is shown on the page. */
  act = (/** @type {string} */ event, /** @type {object} */ message = {}) => {
    this.controller.set({ refusal: null });
    return this.send(event, message).catch((error) => this.#show(error));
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
      if (this.membership.state.joined && error.input !== "question") this.#show(error);
    }
  }

  /** Shows what the other leader, or a message from this one, has made of the room. */
  #follow() {
    const { room, controller } = this;
    if (controller.state.conceal !== isAsking(room)) controller.set({ conceal: isAsking(room) });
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
  #show({ message }) {
    this.controller.set({ refusal: { input: null, message, link: this.controller.state.link } });
  }
}
