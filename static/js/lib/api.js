// Asking the server over HTTP, and what a page arrives with.
/** @import { Refusal } from "../wire.js" */
import { ROOT } from "./links.js";

/** The server's answer to bad input, in words meant for the viewer. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ input, message, retry }) {
    super(message);
    this.input = input;
    this.retry = retry;
  }
}

/**
 * A route's JSON. Every failure is a `Refused`.
 * @param {string} path
 * @param {RequestInit & {json?: unknown}} options `json` is posted as the body.
 * @returns {Promise<any>}
 */
export async function ask(path, { json, ...options } = {}) {
  if (json !== undefined) {
    const headers = { "Content-Type": "application/json", ...options.headers };
    options = { method: "POST", ...options, headers, body: JSON.stringify(json) };
  }
  /** @type {any} */
  const answer = await fetch(ROOT + path, options)
    .then((reply) => (reply.status === 204 ? {} : reply.json()))
    .catch(() => ({ error: { input: null, message: "The server cannot be reached. Try again." } }));
  if (answer.error) throw new Refused(answer.error);
  return answer;
}

/** The data that the page's template put in it. @returns {any} */
export const readBoot = () => JSON.parse(document.getElementById("boot")?.textContent ?? "null");
