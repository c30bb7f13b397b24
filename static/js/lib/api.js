// Asking the server over HTTP, and what a page arrives with.
/** @import { Refusal } from "../wire.js" */
import { ROOT } from "./links.js";

/** The server's answer to bad input, in words meant for the viewer. */
export class Refused extends Error {
  /** @param {Refusal} refusal @param {number} [status] Of a route's reply. */
  constructor({ input, message, retry }, status) {
    super(message);
    this.status = status;
    this.input = input;
    this.retry = retry;
  }
}

/** No answer came. Whoever shows this must take it down again, with `whenReachable`. */
export class Unreachable extends Refused {
  constructor(message = "The server cannot be reached. Try again.") {
    super({ input: null, message });
  }
}

/** In place of an `Unreachable`, where it is for the viewer to ask again. */
export const BACK = { input: null, message: "The connection is back. Try again." };

/** Between looks for a server that could not be reached, in ms. */
const LOOK_EVERY = 2000;

/**
 * If the error was for want of a connection, calls `then` once there is one again.
 * @param {unknown} error
 * @param {() => void} then
 * @returns {() => void} Stops the wait.
 */
export function whenReachable(error, then) {
  let waiting = error instanceof Unreachable;
  async function look() {
    const reply = waiting ? await fetch(`${ROOT}/healthz`).catch(() => null) : null;
    if (waiting && reply?.ok) then();
    else if (waiting) setTimeout(look, LOOK_EVERY);
  }
  if (waiting) setTimeout(look, LOOK_EVERY);
  return () => {
    waiting = false;
  };
}

/**
 * What `read` makes of a route's reply. Every failure is a `Refused`.
 * @template T
 * @param {string} path
 * @param {RequestInit} options
 * @param {(reply: Response) => Promise<T>} read
 */
export async function request(path, options, read) {
  let reply;
  try {
    reply = await fetch(ROOT + path, options);
    if (reply.ok) return await read(reply);
    throw new Refused((await reply.json()).error, reply.status);
  } catch (error) {
    if (error instanceof Refused) throw error;
    // A proxy answers 502, 503 or 504 for a server that is away.
    if (!reply || reply.ok || reply.status > 501) throw new Unreachable();
    throw new Refused({ input: null, message: `The server answered with error ${reply.status}.` });
  }
}

/**
 * A route's JSON. Every failure is a `Refused`.
 * @param {string} path
 * @param {RequestInit & {json?: unknown}} options `json` is posted as the body.
 * @returns {Promise<any>}
 */
export function ask(path, { json, ...options } = {}) {
  if (json !== undefined) {
    const headers = { "Content-Type": "application/json", ...options.headers };
    options = { method: "POST", ...options, headers, body: JSON.stringify(json) };
  }
  return request(path, options, async (reply) => (reply.status === 204 ? {} : reply.json()));
}

/** The data that the page's template put in it. @returns {any} */
export const readBoot = () => JSON.parse(document.getElementById("boot")?.textContent ?? "null");
