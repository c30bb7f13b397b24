// Where a player's frames come from, and the source that asks the server over the socket.
/** @import { Excerpt, Progress, Seek } from "../../wire.js" */
import { ask, Refused } from "../../lib/api.js";
import { send, socket } from "../../lib/connection.js";

/**
 * @typedef {object} Source
 * @property {(seek: Seek, signal: AbortSignal, report: (progress: Progress) => void)
 *   => Promise<Excerpt>} seek Rejects with `Refused`, or with the signal's reason.
 * @property {(changed: (online: boolean) => void, signal: AbortSignal) => void} [watch]
 * @property {(a: string, b: string) => Promise<string | null>} [divergence] The step at which two
 *   runs first differ.
 * @property {boolean} [fixed] It has one run, so the address cannot be changed.
 */

/** The server runs one seek at a time in each of a client's lanes. */
const free = [0, 1, 2, 3, 4, 5, 6, 7];
/** @type {((lane: number) => void)[]} */
const queue = [];
let seeks = 0;

/** @type {Source} */
export const socketSource = {
  async seek(seek, signal, report) {
    /** @type {number} */
    const lane = free.shift() ?? (await new Promise((resolve) => queue.push(resolve)));
    try {
      signal.throwIfAborted();
      return await exchange({ ...seek, lane, id: ++seeks, usual: true }, signal, report);
    } finally {
      const next = queue.shift();
      if (next) next(lane);
      else free.push(lane);
    }
  },

  divergence: async (a, b) => (await ask("/api/parting", { json: { a, b } })).step,

  watch(changed, signal) {
    const tell = () => changed(socket.connected);
    listen({ connect: tell, disconnect: tell, connect_error: tell }, signal);
  },
};

/**
 * A seek changes nothing on the server, so after a reconnection it is simply sent again.
 * @param {Seek} seek
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} report
 * @returns {Promise<Excerpt>}
 */
function exchange(seek, signal, report) {
  const over = new AbortController();
  /** @type {Promise<Excerpt>} */
  const answer = new Promise((resolve, reject) => {
    const request = () => send("seek", seek).catch((error) => socket.connected && reject(error));
    /** @param {(reply: any) => void} handle */
    const ours = (handle) => (/** @type {any} */ reply) => reply.id === seek.id && handle(reply);
    const refused = ours(({ error }) => reject(new Refused(error)));
    listen(
      { connect: request, frames: ours(resolve), progress: ours(report), refused },
      over.signal,
    );
    const cancel = () => {
      if (socket.connected) socket.emit("cancel", { lane: seek.lane });
      reject(signal.reason);
    };
    signal.addEventListener("abort", cancel, { signal: over.signal });
    if (socket.connected) request();
  });
  return answer.finally(() => over.abort());
}

/**
 * @param {Record<string, (message: any) => void>} handlers
 * @param {AbortSignal} signal
 */
function listen(handlers, signal) {
  for (const [event, handler] of Object.entries(handlers)) {
    socket.on(event, handler);
    signal.addEventListener("abort", () => socket.off(event, handler));
  }
}
