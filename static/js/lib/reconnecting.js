// What a socket does about networks that fail without saying so.
/** @import { Socket } from "socket.io-client" */

/** In ms. A server that is busy with a message says so more often than this. */
const SILENCE = 4000;
const LONGEST_SILENCE = 32_000;
/** A websocket that is cut sooner than this, so many times running, is given up. */
const SHORT_LIFE = 10_000;
const MOST_DROPS = 3;

/**
 * Starts afresh when a message has had no answer, nor any other sign of life. Left alone, the
 * library would take 45 seconds. Gives the function to call with each promise of an answer.
 * @param {Socket} socket
 */
export function reconnectWhenSilent(socket) {
  let [allowed, awaited, timer] = [SILENCE, 0, 0];

  function restart() {
    // A hall that reconnected every four seconds would keep an overloaded server down.
    allowed = Math.min(allowed * 2, LONGEST_SILENCE);
    socket.disconnect().connect();
  }
  function wait() {
    clearTimeout(timer);
    if (awaited && socket.connected) timer = setTimeout(restart, allowed);
  }
  socket.io.on("packet", wait);
  socket.on("connect", wait).on("disconnect", wait);

  return async (/** @type {Promise<unknown>} */ answer) => {
    const asked = Date.now();
    if (++awaited === 1) wait();
    try {
      await answer;
      if (Date.now() - asked < SILENCE) allowed = SILENCE;
    } catch {}
    if (--awaited === 0) wait();
  };
}

/** The library would try a websocket for ever. @param {Socket} socket */
export function fallBackToPolling(socket) {
  const { io: manager } = socket;
  // Some networks swallow a websocket without refusing it. Polling first still upgrades where it
  // can, and gives a busy server longer to answer.
  socket.on("connect_error", ({ message }) => {
    if (message !== "timeout") return;
    if (drops < MOST_DROPS) manager.opts.transports = ["polling", "websocket"];
    manager.timeout(20_000);
  });

  // Others let one open, and then cut it.
  let [drops, opened] = [0, 0];
  manager.on("open", () => {
    opened = Date.now();
  });
  manager.on("close", () => {
    if (manager.engine.transport.name !== "websocket") return;
    drops = Date.now() - opened < SHORT_LIFE ? drops + 1 : 0;
    if (drops >= MOST_DROPS) manager.opts.transports = ["polling"];
  });
}
