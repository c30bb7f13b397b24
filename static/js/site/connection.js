// The page's one socket. It reconnects by itself, and falls back to polling.
import { io } from "socket.io-client";
import { Refused } from "./api.js";
import { ROOT } from "./links.js";

export const socket = io({
  path: `${ROOT}/socket.io`,
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  reconnectionDelay: 400,
  reconnectionDelayMax: 3000,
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
