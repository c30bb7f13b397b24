// This page's membership of a room. It joins again after every break in the connection.
/** @import { Refused } from "../../lib/api.js" */
/** @import { LedRoom } from "./wire.js" */

import { send, socket } from "../../lib/connection.js";
import { Store } from "../../lib/store.js";

/**
 * @typedef {object} MembershipState
 * @property {LedRoom | null} room A student's has none of the leaders' fields.
 * @property {boolean} joined
 * @property {string | null} trouble A fault that may pass, such as a lost connection.
 * @property {Refused | {input: string, message: string} | null} refusal Why it cannot join.
 */

/** @extends {Store<MembershipState>} */
export class Membership extends Store {
  /** Called with the reply to each `join`, before the room in it is shown. @type {(reply: any) => void} */
  onJoined = () => {};
  #retry = 0;

  /** @param {{code: string, student?: string, key?: string, role?: string}} joining */
  constructor(joining) {
    super({ room: null, joined: false, trouble: null, refusal: null });
    this.joining = joining;
    const lost = () => this.set({ joined: false, trouble: "Connection lost. Reconnecting…" });
    socket.on("connect", () => this.#join());
    socket.on("disconnect", lost).on("connect_error", lost);
    socket.on("room", (room) => this.#hear(room));
    socket.on("trouble", ({ error }) => this.set({ trouble: error.message }));
    socket.on("deleted", () =>
      this.set({ refusal: { input: "code", message: "This class has been deleted." } }),
    );
    socket.on("removed", () =>
      this.set({
        refusal: { input: "code", message: "The teacher has removed you from this class." },
      }),
    );
    socket.on("revoked", () => this.#join()); // It is refused, and the page asks for another key.
    // A phone that has slept may hold a dead connection, which only a message would find out.
    document.addEventListener("visibilitychange", () => document.hidden || this.#join());
    if (socket.connected) this.#join();
  }

  async #join() {
    clearTimeout(this.#retry);
    if (!socket.connected) return;
    try {
      const reply = await send("join", this.joining);
      this.onJoined(reply);
      // The server's word is final here, even after its database was restored from a backup.
      this.set({ room: reply.room, joined: true, trouble: null, refusal: null });
    } catch (caught) {
      const error = /** @type {Refused} */ (caught);
      if (error.retry) {
        this.set({ trouble: error.message });
        this.#retry = setTimeout(() => this.#join(), error.retry * 1000 * (0.5 + Math.random()));
      } else if (socket.connected) this.set({ refusal: error });
    }
  }

  /** @param {LedRoom} pushed */
  #hear(pushed) {
    const { room } = this.state;
    if (room && pushed.version >= room.version) {
      this.set({ room: { ...room, ...pushed }, trouble: null });
    }
  }
}
