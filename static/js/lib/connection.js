// The page's one socket. It reconnects by itself, and falls back to polling.
import { io } from "socket.io-client";
import { Refused, Unreachable } from "./api.js";
import { ROOT } from "./links.js";
import { fallBackToPolling, reconnectWhenSilent } from "./reconnecting.js";

export const socket = io({
  path: `${ROOT}/socket.io`,
  autoConnect: "root" in document.documentElement.dataset, // An offline file has no server.
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  timeout: 5000,
  reconnectionDelay: 400,
  reconnectionDelayMax: 3000,
});

fallBackToPolling(socket);
const expectAnswer = reconnectWhenSilent(socket);

// The library gives up when it is the server that ends the session.
socket.on("disconnect", (reason) => reason === "io server disconnect" && socket.connect());

/**
 * Sends a message, and gives its acknowledgement. Every failure is a `Refused`.
 * @param {string} event
 * @param {object} message
 * @returns {Promise<any>}
 */
export async function send(event, message = {}) {
  const sent = socket.emitWithAck(event, message);
  expectAnswer(sent);
  const answer = await sent.catch(() => {
    throw new Unreachable("The connection was lost. Try again.");
  });
  if (answer.error) throw new Refused(answer.error);
  return answer;
}
