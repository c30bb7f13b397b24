import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { test } from "node:test";
import { fallBackToPolling, reconnectWhenSilent } from "./reconnecting.js";

/** As much of a socket as is used here, on a clock that the test advances. */
function connected(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const io = Object.assign(new EventEmitter(), {
    opts: { transports: ["websocket", "polling"] },
    engine: { transport: { name: "websocket" } },
  });
  return Object.assign(new EventEmitter(), {
    io,
    connected: true,
    restarts: 0,
    disconnect() {
      this.restarts++;
      return this;
    },
    connect() {
      this.emit("connect");
    },
  });
}

const never = new Promise(() => {});

test("an unanswered message restarts the connection within five seconds, then more slowly", (t) => {
  const socket = connected(t);
  reconnectWhenSilent(socket)(never);
  t.mock.timers.tick(4900);
  assert.equal(socket.restarts, 1);
  t.mock.timers.tick(4900);
  assert.equal(socket.restarts, 1);
  t.mock.timers.tick(4900);
  assert.equal(socket.restarts, 2);
});

test("a slow answer is waited for while anything else is heard", (t) => {
  const socket = connected(t);
  reconnectWhenSilent(socket)(never);
  for (let beat = 0; beat < 20; beat++) {
    t.mock.timers.tick(2000);
    socket.io.emit("packet");
  }
  assert.equal(socket.restarts, 0);
});

test("silence is no fault when nothing is awaited", async (t) => {
  const socket = connected(t);
  await reconnectWhenSilent(socket)(Promise.resolve());
  t.mock.timers.tick(60_000);
  assert.equal(socket.restarts, 0);
});

test("only quick drops in a row give websockets up", (t) => {
  const socket = connected(t);
  fallBackToPolling(socket);
  function live(ms) {
    socket.io.emit("open");
    t.mock.timers.tick(ms);
    socket.io.emit("close");
    return socket.io.opts.transports[0];
  }
  assert.deepEqual([100, 100, 60_000, 100, 100].map(live), Array(5).fill("websocket"));
  assert.equal(live(100), "polling");
});
