// The page's one socket. It reconnects by itself, and falls back to polling.
import { io } from "socket.io-client";
import { Refused } from "./api.js";
import { ROOT } from "./links.js";

export const socket = io({
  path: `${ROOT}/socket.io`,
  autoConnect: "root" in document.documentElement.dataset, // An offline file has no server.
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  timeout: 5000,
  reconnectionDelay: 400,
  reconnectionDelayMax: 3000,
});

// Some networks swallow a websocket without refusing it, and the library would try it for ever.
// Polling first still upgrades where it can, and gives a busy server longer to answer.
socket.on("connect_error", ({ message }) => {
  if (message !== "timeout") return;
  socket.io.opts.transports = ["polling", "websocket"];
  socket.io.timeout(20_000);
});

// The library gives up when it is the server that ends the session.
socket.on("disconnect", (reason) => reason === "io server disconnect" && socket.connect());

/**
 * Sends a message, and gives its acknowledgement. Every failure is a `Refused`.
 * @param {string} event
 * @param {object} message
 * @returns {Promise<any>}
 */
export async function send(event, message = {}) {
  const answer = await socket
    .emitWithAck(event, message)
    .catch(() => ({ error: { input: null, message: "The connection was lost. Try again." } }));
  if (answer.error) throw new Refused(answer.error);
  return answer;
}
